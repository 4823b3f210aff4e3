import { describe, expect, it } from 'vitest';
import { compileFiles, post } from './testing/compile-files.ts';

const clean = post('## Größe\n\nOne line\nand the next.\n\n```sh\nls\npwd\n```\n');

describe('a file as people save it', () => {
  it.each([
    ['with a byte-order mark', 'a.en.md', `\uFEFF${clean}`],
    ['with CRLF', 'a.en.md', clean.replaceAll('\n', '\r\n')],
    ['with CR', 'a.en.md', clean.replaceAll('\n', '\r')],
    ['with blank lines and spaces around its front matter', 'a.en.md', `\n\n${clean.replaceAll('---', '--- ')}`],
    ['with its accents apart', 'a.en.md', clean.normalize('NFD')],
    [
      'with quoted values and keys in capitals',
      'a.en.md',
      clean.replace('title: A post', 'Title: "A post"').replace('2027-03-15', "'15 March 2027'"),
    ],
    ['with empty optional keys', 'a.en.md', clean.replace('date:', 'image:\ndraft: No\ndate:')],
    ['with a no-break space after a key', 'a.en.md', clean.replace('title: ', 'title:\u00a0')],
    ['with a name in capitals', 'A.EN.MD', clean],
    ['with the longer ending and a region', 'a.en-GB.markdown', clean],
  ])('gives the same page %s', async (_, name, text) => {
    const expected = await (await compileFiles({ 'blog/a.en.md': clean })).contentAt('/blog/a');

    expect(await (await compileFiles({ [`blog/${name}`]: text })).contentAt('/blog/a')).toEqual(expected);
  });

  it('keeps a title that looks like a number, and passes over what editors leave behind', async () => {
    const { contentAt } = await compileFiles({
      'blog/My first_post.en.md': post('', { title: '1.10' }),
      'blog/._a.en.md': Buffer.from([0, 5, 22]),
      '.obsidian/notes.md': '',
      'blog/_ideas.en.md': '',
      'README.md': '',
    });

    expect((await contentAt('/blog/my-first-post')).data.title).toBe('1.10');
  });
});

describe('a mistake', () => {
  it.each([
    ['an empty file', '', ':1: The file must start with front matter'],
    ['open front matter', '---\ntitle: A', ':1: The front matter needs a line "---" at its end'],
    ['no title', post('', { title: undefined }), ':1: The front matter needs a title'],
    ['no date', post('', { date: undefined }), ':1: The front matter needs a date'],
    ['an ambiguous date', post('', { date: '03/04/2027' }), ':4: The date "03/04/2027" could be two days'],
    ['a mistyped key', post('', { drafts: 'true' }), ':5: "drafts" is not a known key'],
    ['a key that is there twice', post('', { Title: 'Again' }), ':5: This key is there twice'],
    ['an unclear draft', post('', { draft: 'maybe' }), ':5: draft must be true or false'],
    ['a colon in a title', post('', { title: 'Report: part one' }), /:2: The front matter cannot be read.* in quotes/],
    ['a title that YAML would cut short', post('', { title: 'Tip #1' }), ':2: title ends at its "#"'],
    ['a description of a photo that YAML would cut short', post('', { imageAlt: 'Desk #3' }), ':5: imageAlt ends at'],
    ['a title whose first word YAML would drop', post('', { title: '&more is coming' }), ':2: title must be a text'],
    ['a draft without a value', post('', { draft: '' }), ':5: draft must be true or false'],
    ['an indented key', post('', { description: 'Words\n  draft:true' }), ':3: The key after description must start'],
    ['a comment without an end', post('One\n\n<!-- todo\n\nTwo'), ':8: This comment has no "-->"'],
    ['a space in a linked name', post('[The *list*](Our list.pdf)'), ':6: A file name with a space'],
    ["Obsidian's pictures", post('![[a.jpg]]'), ':6: Write a picture as'],
    ['a cell that would be dropped', post('| A |\n| - |\n| `b | c` |'), ':8: This row has more cells'],
    ['a list for a title', post('', { title: '[a, b]' }), ':2: title must be a text'],
    ['a long description', post('', { description: 'a'.repeat(501) }), ':3: description may have at most 500'],
    ['a change before the date', post('', { updated: '2027-03-14' }), ':5: updated is before the date'],
    ['a missing cover', post('', { image: 'lost.jpg' }), ':5: There is no file lost.jpg'],
    ['a missing photo', post('One\ntwo ![A](lost.jpg)'), ':7: There is no file lost.jpg'],
    ['a missing file in a table', post('| A |\n| - |\n| b |\n| [c](lost.pdf) |'), ':9: There is no file lost.pdf'],
    ['a file outside the content', post('[a](../../../package.json) ![A](../../logo.png)'), ':6: There is no file'],
    [
      'a picture from another site',
      post('![A](https://example.com/a.png)'),
      ':6: The site shows no picture from elsewhere',
    ],
    ['a space in a file name', post('![A](our office.jpg)'), ':6: A file name with a space needs angle brackets'],
    ['Windows-1252', Buffer.from(post('Fine\nGröße'), 'latin1'), /:7: .* Save the file with the encoding UTF-8/],
    ['UTF-16', Buffer.from(`\uFEFF${post()}`, 'utf16le'), /:1: .* Save the file with the encoding UTF-8/],
  ])('names the file and line of %s', async (_, text, cause) => {
    const compiling = compileFiles({ 'blog/a.en.md': text });

    await expect(compiling).rejects.toThrow(/^mf-marketing\/src\/content\/blog\/a\.en\.md:\d+: /);
    await expect(compiling).rejects.toThrow(cause);
  });

  it.each([
    ['blog/a.md', 'must end with its language'],
    ['blog/a.en.md.txt', 'must end with .md'],
    ['blog/a.fr.md', 'Choose from en, es, de, bg'],
    ['blog/über.de.md', 'may hold only the letters a to z'],
    ['blog/2027/a.en.md', 'belongs directly in blog'],
    ['posts/a.en.md', 'belongs in one of the folders'],
    ['pages/about.en.md', 'The address /about is taken'],
    ['pages/blog.en.md', 'The address /blog is taken'],
    ['blog/First.en.markdown', 'is the page /blog/first in this language too'],
  ])('names the file %s', async (name, cause) => {
    const compiling = compileFiles({ 'blog/first.en.md': post(), [name]: post() });

    await expect(compiling).rejects.toThrow(name);
    await expect(compiling).rejects.toThrow(cause);
  });

  it('is named for every file at once', async () => {
    await expect(compileFiles({ 'blog/a.en.md': '', 'blog/b.md': '' })).rejects.toThrow(/a\.en\.md:1.*\n.*b\.md:1/);
  });
});
