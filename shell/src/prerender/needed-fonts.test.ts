import { describe, expect, it } from 'vitest';
import { neededFonts } from './needed-fonts.ts';

const face = (file, range = '') =>
  `@font-face{font-family:Own;src:url(${file})format("woff2")${range && `;unicode-range:${range}`}}`;

describe('the fonts to preload', () => {
  it('are the subsets that a language needs, whatever they are called', () => {
    const css = face('a.1.woff2', 'U+460-52F') + face('b.2.woff2', 'U+301,U+400-45F') + face('c.3.woff2', 'U+??,U+131');

    expect(neededFonts(css, 'de')).toEqual(['c.3.woff2']);
    expect(neededFonts(css, 'bg')).toEqual(['c.3.woff2', 'b.2.woff2']);
  });

  it('are the first whole font, or none where the site has only fonts of the system', () => {
    expect(neededFonts(face('regular.woff2') + face('bold.woff2'), 'en')).toEqual(['regular.woff2']);
    expect(neededFonts('@font-face{src:local(Arial)}', 'en')).toEqual([]);
  });
});
