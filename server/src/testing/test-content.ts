import { createHash } from 'node:crypto';
import { contentHashLength, languageCodes, textFor } from '@brace/contract';
import { routeTo } from './test-packages.ts';

export function contentFileName(stem: string, content: Buffer | string, ending: string): string {
  return `${stem}.${createHash('sha256').update(content).digest('hex').slice(0, contentHashLength)}.${ending}`;
}

interface TestPost {
  slug: string;
  title?: string;
  languages?: string[];
  isDraft?: boolean;
  links?: Record<string, number>;
  anchors?: string[];
}

const contentRoute = { prerender: true, indexed: true, hasContent: true };

/** What `writeRemote` needs for a remote with a blog. The test shell shows each post as its title. */
export function blogOf(posts: TestPost[], otherFiles: Record<string, Buffer> = {}) {
  const files = { ...otherFiles };
  function dataFile(text: string): string {
    const name = contentFileName('page', text, 'json');
    files[name] = Buffer.from(text);
    return name;
  }

  function page({ slug, title = slug, languages = ['en'], isDraft = false, links = {}, anchors = [] }: TestPost) {
    const textIn = (language: string) => ({
      title: `${title} (${language})`,
      description: `About ${title}`,
      published: '2027-03-15',
      modified: '2027-04-01',
      source: `blog/${slug}.${language}.md`,
      isDraft,
      links,
      anchors,
    });
    const texts = Object.fromEntries(languages.map((language) => [language, textIn(language)]));
    const data = languageCodes.map((language) => [language, dataFile(textFor(texts, language)?.text.title ?? '')]);
    return { path: `/blog/${slug}`, texts, data: Object.fromEntries(data) };
  }

  const edition = (shown: TestPost[]) => ({
    routes: [
      ...['/', '/about', '/blog'].map((path) => routeTo(path, { prerender: true, indexed: true })),
      routeTo('/blog/:slug', contentRoute),
    ],
    menu: [],
    content: {
      catalogue: dataFile('{}'),
      pages: shown.map(page),
      feeds: [{ index: '/blog', titles: Object.fromEntries(languageCodes.map((language) => [language, 'Blog'])) }],
    },
  });

  const published = posts.filter(({ isDraft }) => !isDraft);
  return {
    ...(published.length > 0 && edition(published)),
    ...(published.length < posts.length && { drafts: edition(posts) }),
    contents: files,
  };
}
