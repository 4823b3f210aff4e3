import { type Colours, defaultColours } from '@brace/contract';
import { colord, extend } from 'colord';
import a11y from 'colord/plugins/a11y';
import names from 'colord/plugins/names';
import * as z from 'zod';

extend([a11y, names]);

const white = '#ffffff';

/** WCAG's level AA, for text of ordinary size. */
const leastContrast = 4.5;

const colour = z
  .string('must be a colour in quotes, such as "#0b6b5d"')
  .trim()
  // Design tools copy a colour without its sign.
  .transform((text) => colord(/^[\da-f]{6}$/i.test(text) ? `#${text}` : text))
  .refine((parsed) => parsed.isValid(), 'must be a colour, such as "#0b6b5d" or "rgb(11, 107, 93)"')
  .refine((parsed) => parsed.alpha() === 1, 'must not be transparent')
  .transform((parsed) => parsed.toHex());

/** In sRGB, as `color-mix()` would do it. Mail programs do not know that function. */
function mixed(base: string, other: string, share: number): string {
  const [from, to] = [colord(base).toRgb(), colord(other).toRgb()];
  const channel = (name: 'r' | 'g' | 'b') => from[name] + (to[name] - from[name]) * share;
  return colord({ r: channel('r'), g: channel('g'), b: channel('b') }).toHex();
}

export const coloursSetting = z
  .strictObject(
    { brand: colour.optional(), accent: colour.optional(), ink: colour.optional() },
    'must be an object, such as { "brand": "#0b6b5d" }',
  )
  .transform(
    ({ brand, accent, ink }): Colours => ({
      ...defaultColours,
      ...(brand && { brand, brandDark: mixed(brand, '#000000', 0.24), brandTint: mixed(brand, white, 0.9) }),
      ...(accent && { accent }),
      ...(ink && { ink, mutedOnInk: mixed(ink, white, 0.7) }),
    }),
  );

/** A line for each colour that is hard to read where the site uses it. */
export function contrastWarnings({ brand, brandTint, accent, ink, mutedOnInk }: Colours): string[] {
  const uses = [
    { name: 'brand', pair: [brand, brandTint], where: 'for links and buttons on light pages', advice: 'darker' },
    { name: 'ink', pair: [ink, mutedOnInk], where: 'behind light text', advice: 'darker' },
    { name: 'accent', pair: [accent, ink], where: 'on colours.ink', advice: 'lighter' },
  ] as const;

  return uses.flatMap(({ name, pair: [own, other], where, advice }) => {
    const contrast = colord(own).contrast(other);
    if (contrast >= leastContrast) return [];
    return `colours.${name} (${own}) has poor contrast ${where}: ${contrast} to 1, where text needs ${leastContrast}. Choose a ${advice} one.`;
  });
}
