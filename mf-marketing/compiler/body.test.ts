import { describe, expect, it } from 'vitest';
import { compileBody, compileFiles, post } from './testing/compile-files.ts';

const paragraph = (...children) => ({ tag: 'p', children });

describe("an article's text", () => {
  it('never becomes markup or a script, and HTML is warned of', async () => {
    const { body, warnings } = await compileBody(
      '<script>alert(1)</script>\n\nA <img src=x onerror=y> [b](javascript:alert(1)) --demo (c) -> README.md <!-- a note -->',
    );

    expect(body).toEqual([
      paragraph('<script>alert(1)</script>'),
      paragraph('A <img src=x onerror=y> [b](javascript:alert(1)) --demo (c) -> README.md'),
    ]);
    expect(warnings).toEqual(
      [6, 8].map((line) => `mf-marketing/src/content/blog/a.en.md:${line}: HTML is shown as text.`),
    );
  });

  it('loses its comments, however far they reach, but not those in code or the Markdown beside them', async () => {
    const { body, warnings } = await compileBody(
      'One <!-- a secret\n\nname -->\n\n<!-- b --> **Two** `<!-- c -->`\n\n<br>\n## Three\n\n~~~\n<!-- d -->\n~~~',
    );

    expect(body).toEqual([
      paragraph('One'),
      paragraph({ tag: 'strong', children: ['Two'] }, ' ', { tag: 'code', children: ['<!-- c -->'] }),
      paragraph({ tag: 'br' }),
      { tag: 'h2', props: { id: 'three' }, children: ['Three'] },
      { tag: 'pre', children: [{ tag: 'code', children: ['<!-- d -->'] }] },
    ]);
    expect(warnings).toEqual([]);
  });

  it('is warned of where a link or a footnote leads to no definition, unless that is escaped', async () => {
    const { body, warnings } = await compileBody('[The docs][docs]\n\nSo.[^why]\n\n\\[^a] a[0][1] \\<!-- &amp;');

    expect(warnings).toEqual([
      expect.stringContaining(":6: This link's address"),
      expect.stringContaining(':8: This footnote'),
    ]);
    expect(body[2]).toEqual(paragraph('[^a] a[0][1] <!-- &'));
  });

  it('has the quotation marks of its language, but not in code', async () => {
    const text = post('"Yes" `"no"`');
    const { contentAt } = await compileFiles({ 'blog/a.en.md': text, 'blog/a.de.md': text, 'blog/a.es.md': text });
    const wordsIn = async (language) => (await contentAt('/blog/a', language)).data.body[0].children;

    expect(await wordsIn('en')).toEqual(['“Yes” ', { tag: 'code', children: ['"no"'] }]);
    expect([(await wordsIn('de'))[0], (await wordsIn('es'))[0]]).toEqual(['„Yes“ ', '«Yes» ']);
  });

  it("leaves the page one h1, and gives each heading an id that is not the frame's", async () => {
    const { body, declared } = await compileBody('# A post\n\n# Main\n\n## Защо?\n\n## Защо?\n\n# Page data\n\n# !');

    expect(body.map(({ tag }) => tag)).toEqual(['h2', 'h3', 'h3', 'h2', 'h2']);
    expect(declared.anchors).toEqual(['main-1', 'защо', 'защо-1', 'page-data-1', 'section']);
  });

  it('has its code coloured by kind, and code in an unknown language plain', async () => {
    const { body } = await compileBody('```TS title="a"\nlet a\n```\n\n```unknown\n<b>\n```');

    expect(body.map(({ children: [code] }) => code.children)).toEqual([
      [{ tag: 'span', props: { 'data-token': 'keyword' }, children: ['let'] }, ' a'],
      ['<b>'],
    ]);
  });

  it('aligns a table without inline styles, and breaks a line in a cell', async () => {
    const { body } = await compileBody('| A |\n| -: |\n| b<br>c |');

    expect(body[0].children[1].children[0].children).toEqual([
      { tag: 'td', props: { 'data-align': 'right' }, children: ['b', { tag: 'br' }, 'c'] },
    ]);
  });

  it('lists its footnotes at the end', async () => {
    const { body } = await compileBody('[^why]: Because.\n\nSo.[^why]');

    expect(body[0].children[1].children[0]).toMatchObject({ props: { href: '#note:1' } });
    expect(body[1].children).toEqual([{ tag: 'li', props: { id: 'note:1' }, children: [paragraph('Because.')] }]);
  });
});

describe('a link', () => {
  it('holds no other link', async () => {
    const { body } = await compileBody('[See <https://example.org>](/services)');

    expect(body).toEqual([paragraph({ to: '/services', children: ['See https://example.org'] })]);
  });

  it.each([
    ['/services#security', { to: '/services#security' }],
    ['#part', { to: '/blog/a#part' }],
    ['b', { to: '/blog/b' }],
    ['./B.en.md#part', { to: '/blog/b#part' }],
    ['/blog/b?lang=de', { props: { href: '/blog/b?lang=de' } }],
    ['/about-us.html', { props: { href: '/about-us.html' } }],
    ['https://example.com/a', { props: { href: 'https://example.com/a' } }],
  ])('to %s is handed to the gate with its line', async (address, expected) => {
    const { body, declared } = await compileBody(`One\n[two](${address})`, { 'blog/b.en.md': post() });

    expect(body[0].children[1]).toMatchObject(expected);
    expect(declared.links).toEqual({ [expected.to ?? expected.props.href]: 7 });
  });
});
