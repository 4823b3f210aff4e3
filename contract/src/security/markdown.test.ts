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
