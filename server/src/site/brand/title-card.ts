import { defaultColours, isWordmark, sharingImageSize } from '@brace/contract';
import { escapeMarkup } from '../../platform/text/escape-markup.ts';
import { type Brand, glow, inBraces, letterWidth, logoOnTile, svg } from './artwork.ts';

const margin = 80;
const lineHeight = 1.18;
const textWidth = sharingImageSize.width - 2 * margin;
const textHeight = 350;
const fontSizes = [84, 68, 56, 46];

function wrapped(title: string, fontSize: number): string[] {
  const letters = Math.floor(textWidth / (fontSize * letterWidth));
  // As many whole words as fit, or else a line's worth of one long word.
  const line = new RegExp(`\\S.{0,${letters - 1}}(?= |$)|\\S{${letters}}`, 'gu');
  return title.match(line) ?? [];
}

/** In the largest type that fits. What even the smallest cannot hold is cut off. */
function fitted(title: string): { fontSize: number; lines: string[] } {
  const room = (fontSize: number) => Math.floor(textHeight / (fontSize * lineHeight));
  const fontSize = fontSizes.find((size) => wrapped(title, size).length <= room(size)) ?? Math.min(...fontSizes);
  const lines = wrapped(title, fontSize);
  const shown = lines.slice(0, room(fontSize));
  return { fontSize, lines: shown.length < lines.length ? shown.with(-1, `${shown.at(-1)}…`) : shown };
}

function masthead({ name, logo, colours = defaultColours }: Brand): string {
  const [top, height] = [64, 72];
  const label = (x: number, text: string) => {
    const fontSize = Math.min(40, (margin + textWidth - x) / (letterWidth * (name.length + 1)));
    return `<text x="${x}" y="${top + 50}" font-size="${fontSize}">${text}</text>`;
  };

  if (!logo) return label(margin, inBraces(name, colours));
  if (isWordmark(logo)) return logoOnTile(logo, margin, top, 4 * height, height);
  return logoOnTile(logo, margin, top, height, height) + label(margin + height + 20, escapeMarkup(name));
}

/** The link preview of an article that has no photo for it. */
export function titleCard(brand: Brand, title: string): string {
  const { width, height } = sharingImageSize;
  const { fontSize, lines } = fitted(title);
  const baselineOf = (index: number) => height - margin - (lines.length - 1 - index) * fontSize * lineHeight;
  const text = lines.map(
    (line, index) =>
      `<text x="${margin}" y="${baselineOf(index)}" font-size="${fontSize}">${escapeMarkup(line)}</text>`,
  );

  const content = `<g fill="white" text-anchor="start">${masthead(brand)}${text.join('')}</g>`;
  return svg(width, height, glow(brand.colours ?? defaultColours) + content);
}
