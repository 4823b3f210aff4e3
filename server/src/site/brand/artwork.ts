import { type Colours, defaultColours, isWordmark, sharingImageSize } from '@brace/contract';
import type { OwnLogo } from '../../platform/settings/own-logo.ts';
import { escapeMarkup } from '../../platform/text/escape-markup.ts';

export interface Brand {
  name: string;
  logo?: OwnLogo;
  colours?: Colours;
}

// Manrope's letters are a little narrower than this, in ems, so that even a wide name fits.
export const letterWidth = 0.64;

export function svg(width: number, height: number, content: string): string {
  const size = `width="${width}" height="${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="Manrope" font-weight="700" text-anchor="middle">${content}</svg>`;
}

export function inBraces(text: string, colours: Colours): string {
  const brace = (character: string) => `<tspan fill="${colours.accent}">${character}</tspan>`;
  return brace('{') + escapeMarkup(text) + brace('}');
}

/** On white, because a logo's own colours may not show on ours. */
export function logoOnTile(
  { contentType, content }: OwnLogo,
  x: number,
  y: number,
  width: number,
  height: number,
): string {
  const margin = height / 8;
  const source = `data:${contentType};base64,${content.toString('base64')}`;
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${height / 5}" fill="white"/>
    <image href="${source}" x="${x + margin}" y="${y + margin}" width="${width - 2 * margin}" height="${height - 2 * margin}"/>`;
}

/** The agency's own logo, or its initial in braces. A wordmark would be a smudge at this size. */
export function squareArtwork({ name, logo, colours = defaultColours }: Brand): string {
  if (logo && !isWordmark(logo)) return svg(512, 512, logoOnTile(logo, 0, 0, 512, 512));

  const [initial = ''] = name;
  const tile = `<rect width="512" height="512" rx="104" fill="${colours.ink}"/>`;
  return svg(
    512,
    512,
    `${tile}<text x="256" y="356" font-size="290" fill="white">${inBraces(initial, colours)}</text>`,
  );
}

export function logoArtwork(brand: Brand): string {
  const { logo } = brand;
  return logo && isWordmark(logo) ? svg(512, 128, logoOnTile(logo, 0, 0, 512, 128)) : squareArtwork(brand);
}

export function glow({ brand, ink }: Colours): string {
  return `<radialGradient id="glow" cx="85%" cy="90%" r="80%">
      <stop stop-color="${brand}"/><stop offset="1" stop-color="${ink}"/>
    </radialGradient>
    <rect width="100%" height="100%" fill="url(#glow)"/>`;
}

/** What a link preview shows. It has no words but the name, so one image serves every language. */
export function sharingArtwork({ name, logo, colours = defaultColours }: Brand): string {
  const { width, height } = sharingImageSize;
  const fontSize = Math.min(128, (width - 160) / (letterWidth * (name.length + 1)));
  const background = glow(colours);
  const line = (y: number, text: string) =>
    `<text x="50%" y="${y}" font-size="${fontSize}" fill="white">${text}</text>`;

  if (!logo) return svg(width, height, background + line(height / 2 + fontSize / 3, inBraces(name, colours)));
  const tileWidth = isWordmark(logo) ? 640 : 220;
  return svg(
    width,
    height,
    background + logoOnTile(logo, (width - tileWidth) / 2, 120, tileWidth, 220) + line(490, escapeMarkup(name)),
  );
}
