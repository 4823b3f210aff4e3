import { describe, expect, it } from 'vitest';
import { parseMarkdown } from './markdown.ts';

const paragraph = (...children) => ({ type: 'paragraph', children });
const text = (words) => ({ type: 'text', text: words });

describe('Markdown', () => {
  it.each([
    '<script>alert(1)</script>',
    '[x](javascript:alert(1))',
    '[x](/logout)',
    '&lt;b&gt;',
    '[x]: https://a.test',
  ])('leaves %s as it was typed', (typed) => expect(parseMarkdown(typed)).toEqual([paragraph(text(typed))]));

  it.each([String.raw`..\..\windows\win.ini \\files\$admin`, '__proto__', '{{7*7*7}}'])(
    'keeps the payload %s whole',
    (typed) => {
      const [{ children }] = parseMarkdown(typed);
      expect(children.map((node) => node.text).join('')).toBe(typed);
    },
  );

  it('shows a table as it was typed where a row would lose a cell', () => {
    const table = '| a | b |\n|-|-|\n| `1 || sleep(5)` | slow |';
    expect(parseMarkdown(`${table}\n\nAfter`)).toEqual([{ type: 'codeBlock', text: table }, paragraph(text('After'))]);
  });

  it('makes a link of an image, so that nothing is fetched', () => {
    expect(parseMarkdown('![a](https://a.test/a.png)')).toEqual([
      paragraph(text('!'), { type: 'link', href: 'https://a.test/a.png', children: [text('a')] }),
    ]);
  });

  it('keeps the spaces of a code block, and the number at which a list starts', () => {
    expect(parseMarkdown('```http\r\n  GET /\r\n```\r\n3. Third')).toEqual([
      { type: 'codeBlock', text: '  GET /' },
      { type: 'numbers', start: 3, children: [{ type: 'item', children: [text('Third')] }] },
    ]);
  });

  it.each([`${'>'.repeat(5000)} deep`, `${'*'.repeat(5000)}deep${'*'.repeat(5000)}`])(
    'loses nothing of a text that is nested too deeply',
    (typed) => expect(parseMarkdown(typed)).toEqual([{ type: 'codeBlock', text: typed }]),
  );
});
