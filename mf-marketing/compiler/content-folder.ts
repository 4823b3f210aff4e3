import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { type Language, languageCodes, parseLanguage } from '@brace/contract';
import { type ArticleKind, collections, packageName } from '../src/articles/article-data.ts';
import { Mistake } from './mistake.ts';

const kinds: ArticleKind[] = [...collections, 'pages'];

export const isMarkdown = (file: string) => /\.(md|markdown)$/i.test(file);

/** Notes are kept out of the site by these names. A wrong ending, such as Notepad's, is named and not passed over. */
export const isMeantAsArticle = (file: string) =>
  /\.(md|markdown|mdx|md\.txt)$/i.test(file) && !/(^|\/)(_|readme\.md$)/i.test(file);

/** What editors and file managers leave behind. */
const isLitter = (file: string) => /(^|\/)[.~]/.test(file);

/** macOS and Windows find a file in any letter case, so a page that builds there must also build on Linux. */
const comparable = (file: string) => file.normalize().toLowerCase();

/** A Markdown file, and the page that its name makes it. */
export interface ArticleFile {
  /** From the content folder, with slashes. */
  file: string;
  source: string;
  kind: ArticleKind;
  path: string;
  language: Language;
}

export function describeArticleFile(file: string): ArticleFile {
  const source = `${packageName}/src/content/${file}`;
  const refusal = (text: string) => new Mistake({ source, line: 1 }, text);

  if (!isMarkdown(file)) throw refusal('Its name must end with .md.');

  const [folder, ...parts] = comparable(file)
    .replace(/\.\w+$/, '')
    .split('/');
  const kind = kinds.find((each) => each === folder);
  if (!kind || parts.length === 0) throw refusal(`A Markdown file belongs in one of the folders ${kinds.join(', ')}.`);
  if (kind !== 'pages' && parts.length > 1)
    throw refusal(`It belongs directly in ${kind}. Only its photos may have a folder.`);

  const [, name = '', tag] = /^(.*)\.([^.]*)$/.exec(parts.join('/')) ?? [];
  const language = parseLanguage(tag);
  if (!language)
    throw refusal(
      `Its name must end with its language, as a-post.en.md does. Choose from ${languageCodes.join(', ')}.`,
    );

  const slug = name.replace(/[ _]+/g, '-');
  if (!/^[a-z0-9-]+(\/[a-z0-9-]+)*$/.test(slug))
    throw refusal('Its name becomes its address, so it may hold only the letters a to z, digits and hyphens.');

  return { file, source, kind, language, path: kind === 'pages' ? `/${slug}` : `/${kind}/${slug}` };
}

/** `src/content`, with all that lies in it. */
export class ContentFolder {
  private constructor(
    private readonly dir: string,
    readonly files: string[],
  ) {}

  static async open(dir: string): Promise<ContentFolder> {
    const entries = existsSync(dir) ? await readdir(dir, { recursive: true, withFileTypes: true }) : [];
    const files = entries
      .filter((entry) => !entry.isDirectory())
      .map((entry) => path.relative(dir, path.join(entry.parentPath, entry.name)).replaceAll(path.sep, '/'));
    return new ContentFolder(dir, files.filter((file) => !isLitter(file)).sort());
  }

  pathOf(file: string): string {
    return path.join(this.dir, file);
  }

  /** The file that `from` means by this name. One that starts with a slash is counted from the content folder. */
  find(name: string, from: string): string | undefined {
    const withSlashes = name.replaceAll('\\', '/');
    const wanted = path.posix.join(withSlashes.startsWith('/') ? '.' : path.posix.dirname(from), withSlashes);
    return this.files.includes(wanted) ? wanted : this.files.find((file) => comparable(file) === comparable(wanted));
  }

  async readText({ file, source }: ArticleFile): Promise<string> {
    // The decoder drops a byte-order mark, and marks what is not UTF-8.
    const text = new TextDecoder().decode(await readFile(this.pathOf(file))).replace(/\r\n?/g, '\n');

    const lines = text.split('\n');
    const garbled = lines.findIndex((line) => /\uFFFD|(?![\t\f])\p{Control}/u.test(line));
    if (garbled === -1) return text;
    throw new Mistake(
      { source, line: garbled + 1 },
      'This line holds a character that cannot be read. Save the file with the encoding UTF-8.',
    );
  }
}
