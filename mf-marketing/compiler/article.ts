import { type ArticleText, assetPath, titleCardAddress } from '@brace/contract';
import { type ArticleData, type BodyNode, packageName, type Summary } from '../src/articles/article-data.ts';
import { Body } from './body.ts';
import type { ArticleFile } from './content-folder.ts';
import { splitFrontMatter } from './front-matter.ts';
import { checkMisreadings } from './misreadings.ts';
import { parseMarkdown, withoutComments } from './parse-markdown.ts';
import { References, type Surroundings } from './references.ts';

/** One Markdown file, compiled: an article in one language. */
export interface CompiledText {
  /** For its own page. */
  data: ArticleData;
  /** For the pages that list it. */
  summary: Summary;
  /** For the server. */
  declared: ArticleText;
  /** For search. */
  lines: string[];
  warnings: string[];
}

const blockTags = /^(p|h\d|li|tr|pre|figcaption)$/;

/** With a line break after each block. */
function textOf(node: BodyNode): string {
  if (typeof node === 'string') return node.replaceAll('\n', ' ');
  if (!('children' in node)) return ' ';

  const text = (node.children ?? []).map(textOf).join('');
  if (node.tag === 'td' || node.tag === 'th') return `${text} `;
  return blockTags.test(node.tag ?? '') ? `\n${text}\n` : text;
}

export async function compileArticle(file: ArticleFile, around: Surroundings): Promise<CompiledText> {
  const { source, kind, path, language } = file;
  const text = await around.folder.readText(file);
  const { frontMatter, markdown } = splitFrontMatter(text, source, { needsDate: kind !== 'pages' });
  const { title, description, date, updated, author, image, imageAlt, isDraft } = frontMatter;

  const references = new References(file, around);
  const coverFile = image && references.pictureFile(image.text, image);
  const cover = image && coverFile ? await around.media.photo(coverFile, image, imageAlt) : undefined;
  const sharingFile = image && coverFile && (await around.media.sharingImage(coverFile, image));

  const visible = withoutComments(markdown.normalize());
  const blocks = parseMarkdown(visible, language);
  const warnings = checkMisreadings(blocks, visible, source);
  const body = new Body(source, references, { hasCover: cover !== undefined });
  const nodes = await body.compile(blocks, title);

  const published = kind === 'pages' ? undefined : date;
  const heading = { path, kind, language, title, description, date: published, isDraft: isDraft || undefined };
  const sharingImage = sharingFile ? assetPath(packageName) + sharingFile : titleCardAddress(path, language);
  const lines = nodes.map(textOf).join('').split('\n');
  return {
    data: { ...heading, updated, author, cover, sharingImage, body: nodes },
    summary: { ...heading, photo: cover ?? body.photos[0] },
    declared: {
      title,
      description,
      published,
      modified: updated ?? date,
      isDraft,
      source,
      links: references.links,
      anchors: body.anchors,
    },
    lines: [description, ...lines.map((line) => line.replace(/\s+/g, ' ').trim()).filter(Boolean)],
    warnings,
  };
}
