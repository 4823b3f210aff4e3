import { describe, expect, it } from 'vitest';
import { remote } from '../src/remote.ts';
import { compileFiles, post } from './testing/compile-files.ts';

const addedTo = (list, declared, key) =>
  list.map((each) => each[key]).filter((value) => !declared.some((own) => own[key] === value));
const titlesOf = (summaries) => summaries.map(({ title }) => title);

describe('the site', () => {
  it('gains nothing without content, or from drafts', async () => {
    expect(await compileFiles({})).toMatchObject({ published: undefined, drafts: undefined });
    expect((await compileFiles({ 'blog/a.en.md': post('', { draft: 'true' }) })).published).toBeUndefined();
  });

  it('gains an index, menu entries and a feed only for what it has', async () => {
    const { published } = await compileFiles({
      'case-studies/a.en.md': post(),
      'pages/offers/spring.en.md': post('', { date: undefined }),
    });

    expect(addedTo(published.routes, remote.routes, 'path')).toEqual([
      '/case-studies',
      '/case-studies/page/:number',
      '/case-studies/:slug',
      '/offers/spring',
    ]);
    expect(addedTo(published.menu, remote.menu, 'to')).toEqual(['/case-studies', '/case-studies']);
    expect(published.content.feeds).toEqual([]);
  });

  it('has no word of a draft in any file that the published pages lead to', async () => {
    const { published, drafts, read, contentAt } = await compileFiles({
      'blog/a.en.md': post(),
      'blog/a.de.md': post('Secret', { title: 'Secret', draft: 'yes' }),
      'blog/secret.en.md': post('Secret', { draft: 'TRUE' }),
    });
    const { catalogue, pages } = published.content;
    const names = [
      catalogue,
      ...pages.flatMap(({ data }) => Object.values(data)),
      (await contentAt('/search', 'de')).data.index,
    ];

    expect(JSON.stringify(published) + (await Promise.all(names.map(read))).join()).not.toMatch(/secret/i);
    expect((await contentAt('/blog/a', 'de', drafts)).data).toMatchObject({ title: 'Secret', isDraft: true });
  });
});

describe('an index', () => {
  it("lists twelve to a page, newest first, each in the reader's language if it can", async () => {
    const days = Array.from({ length: 13 }, (_, index) => index + 1);
    const { contentAt } = await compileFiles({
      ...Object.fromEntries(
        days.map((day) => [`blog/${day}.en.md`, post('', { title: `Day ${day}`, date: `2027-03-${day}` })]),
      ),
      'blog/12.de.md': post('', { title: 'Tag 12', date: '2027-03-12' }),
    });

    const first = (await contentAt('/blog', 'de')).data;
    expect([first.pageCount, first.articles.length]).toEqual([2, 12]);
    expect(first.articles.slice(0, 2)).toMatchObject([
      { title: 'Day 13', language: 'en' },
      { title: 'Tag 12', language: 'de' },
    ]);
    expect(titlesOf((await contentAt('/blog/page/2')).data.articles)).toEqual(['Day 1']);
  });
});

describe('home', () => {
  it('shows three articles, case studies first', async () => {
    const { contentAt } = await compileFiles({
      'case-studies/a.en.md': post('', { title: 'Work', date: '2020-01-01' }),
      'pages/a.en.md': post('', { title: 'Campaign', date: '2030-01-01' }),
      ...Object.fromEntries(
        [1, 2, 3].map((day) => [`blog/${day}.en.md`, post('', { title: `Day ${day}`, date: `2027-03-0${day}` })]),
      ),
    });

    expect(titlesOf((await contentAt('/')).data.recent)).toEqual(['Work', 'Day 3', 'Day 2']);
  });
});

describe('search', () => {
  it("gets each article's words, block by block and without markup", async () => {
    const { contentAt, json } = await compileFiles({
      'pages/a.de.md': post('## Eins\n\nZw**ei**\ndrei\n\n- vier\n- [fünf](/)\n\n| a | b |\n| - | - |'),
    });

    expect(await json((await contentAt('/search')).data.index)).toEqual([
      {
        path: '/a',
        kind: 'pages',
        language: 'de',
        title: 'A post',
        lines: ['What it is about.', 'Eins', 'Zwei drei', 'vier', 'fünf', 'a b'],
      },
    ]);
  });
});
