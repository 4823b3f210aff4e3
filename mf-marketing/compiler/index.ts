// Runs at build time, and turns `src/content` into data files. No parser or highlighter reaches a browser.

import type { CompileContent } from '@brace/tooling';
import pMap from 'p-map';
import { collections, listingPath } from '../src/articles/article-data.ts';
import { remote } from '../src/remote.ts';
import { compileArticle } from './article.ts';
import { type ArticleFile, ContentFolder, describeArticleFile, isMeantAsArticle } from './content-folder.ts';
import { compileEdition } from './edition.ts';
import { Media } from './media.ts';
import { Mistake } from './mistake.ts';
import { Output } from './output.ts';

const declaredPaths = remote.routes.map(({ path }) => path);

function refuseTakenAddress({ source, kind, path, language }: ArticleFile, earlier: ArticleFile[]): void {
  const place = { source, line: 1 };
  const twin = earlier.find((other) => other.path === path && other.language === language);
  if (twin) throw new Mistake(place, `${twin.source} is the page ${path} in this language too.`);

  const isListed = collections.some((collection) => `${path}/`.startsWith(`/${collection}/`));
  if (kind === 'pages' && (declaredPaths.includes(path) || isListed))
    throw new Mistake(place, `The address ${path} is taken. Give the file another name.`);
}

export const compileContent: CompileContent = async ({ contentDir, cacheDir }) => {
  const folder = await ContentFolder.open(contentDir);
  const output = new Output();

  // One build names the first mistake of every file.
  const mistakes = new Set<string>();
  function note(error: unknown): [] {
    if (!(error instanceof Mistake)) throw error;
    mistakes.add(error.message);
    return [];
  }

  const files: ArticleFile[] = [];
  for (const name of folder.files.filter(isMeantAsArticle)) {
    try {
      const file = describeArticleFile(name);
      refuseTakenAddress(file, files);
      files.push(file);
    } catch (error) {
      note(error);
    }
  }

  const ownPaths = new Set([
    ...declaredPaths,
    ...collections.map((kind) => listingPath(kind)),
    ...files.map(({ path }) => path),
  ]);
  const around = { folder, ownPaths, media: new Media(folder, output, cacheDir) };
  const texts = (await pMap(files, (file) => compileArticle(file, around).catch(note), { concurrency: 4 })).flat();
  if (mistakes.size > 0) throw new Error([...mistakes].sort().join('\n'));

  const published = texts.filter(({ declared }) => !declared.isDraft);
  return {
    published: compileEdition(published, output),
    drafts: published.length < texts.length ? compileEdition(texts, output) : undefined,
    files: output.files,
    warnings: [...new Set(texts.flatMap(({ warnings }) => warnings))],
  };
};
