import type { Language } from '@brace/contract';

/** Whether a `unicode-range`, such as `U+0-FF,U+4??`, holds the letter. */
function holds(ranges: string, letter: string): boolean {
  const code = letter.charCodeAt(0);
  return [...ranges.matchAll(/U\+([\dA-F?]+)(?:-([\dA-F]+))?/gi)].some(([, first = '', last = first]) => {
    const [lowest, highest] = [first.replaceAll('?', '0'), last.replaceAll('?', 'F')];
    return Number.parseInt(lowest, 16) <= code && code <= Number.parseInt(highest, 16);
  });
}

/** For each script that a page in this language shows, the first font file that the style sheet has for it. */
export function neededFonts(css: string, language: Language): string[] {
  const faces = [...css.matchAll(/@font-face\s*\{(.*?)\}/gs)].flatMap(([, face = '']) => {
    const file = /([\w.-]+\.woff2)/.exec(face)?.[1];
    return file ? { file, ranges: /unicode-range:([^;]*)/.exec(face)?.[1] } : [];
  });

  // Addresses and the agency's name are in Latin letters in every language.
  const letters = language === 'bg' ? ['e', 'я'] : ['e'];
  return letters.flatMap((letter) => faces.find(({ ranges }) => !ranges || holds(ranges, letter))?.file ?? []);
}
