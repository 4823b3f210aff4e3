// Markdown never fails: what it cannot read becomes text, or is dropped. These checks say so before a visitor sees it.

import { describeAt, Mistake } from './mistake.ts';
import type { Parsed } from './parse-markdown.ts';

const asText = 'If it is meant as text, put a backslash before it.';

const mistakes: [RegExp, string][] = [
  [
    /\]\([^)]* [^)]*\.\w{2,4}( [^)]*)?\)/,
    'A file name with a space needs angle brackets, as in ![A desk](<our office.jpg>).',
  ],
  [/!\[\[/, 'Write a picture as ![What it shows](photo.jpg).'],
  [/<!--/, `This comment has no "-->" at its end, and would be published. ${asText}`],
];

const doubts: [RegExp, string][] = [
  [/\[\^[^\]\s]+\]/, `This footnote has no text below. ${asText}`],
  [/\]\[[^\]]*\p{Letter}[^\]]*\]/u, `This link's address is not defined. ${asText}`],
];

export const isLineBreak = (html: string) => /^<br\s*\/?>$/i.test(html);

export const isComment = (html: string) => html.startsWith('<!--');

function cellsIn(row: string): number {
  return row.replace(/^[\s>]*\|?|\|\s*$/g, '').split(/(?<!\\)\|/).length;
}

/** Throws at what is surely a mistake, and gives a warning for what may be meant. */
export function checkMisreadings(blocks: Parsed[], markdown: string, source: string): string[] {
  const lines = markdown.split('\n');

  function check({ token: { type, content }, line, children }: Parsed): string[] {
    const place = { source, line };
    const found = (patterns: [RegExp, string][]) =>
      patterns.filter(([pattern]) => type === 'text' && pattern.test(content)).map(([, text]) => text);

    const [mistake] = found(mistakes);
    if (mistake) throw new Mistake(place, mistake);
    if (type === 'tr_open' && cellsIn(lines[line - 1] ?? '') > children.length)
      throw new Mistake(place, 'This row has more cells than the table. Write a "|" inside a cell as "\\|".');

    const isShownHtml = type === 'html_inline' && !isLineBreak(content) && !isComment(content);
    const own = isShownHtml ? ['HTML is shown as text.'] : found(doubts);
    return [...own.map((text) => describeAt(place, text)), ...children.flatMap(check)];
  }

  return blocks.flatMap(check);
}
