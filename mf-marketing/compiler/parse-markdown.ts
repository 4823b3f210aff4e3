import type { Language } from '@brace/contract';
import MarkdownIt, { type Token } from 'markdown-it';
import footnote from 'markdown-it-footnote';

/** The parser's flat list of tokens, as a tree that knows its lines. */
export interface Parsed {
  token: Token;
  line: number;
  children: Parsed[];
}

const quotationMarks: Partial<Record<Language, string>> = { es: '«»“”', de: '„“‚‘', bg: '„“‚‘' };

const parser = new MarkdownIt({ html: true, linkify: true, typographer: true }).use(footnote).disable([
  // A tag is recognised only to be told apart from text. A block of HTML would swallow the Markdown after it.
  'html_block',
  // They would turn `--demo` and `(c)` into other signs.
  'replacements',
  // An escaped sign then stays a token of its own, and is never taken for a link that went wrong.
  'text_join',
]);

const fencedCode = /^[ >]*(?<fence>```+|~~~+).*?^[ >]*\k<fence>/;
const indentedCode = /^(?: {4}|\t)[^\n]*/;
const inlineCode = /(?<ticks>`+)[^\n]*?\k<ticks>/;
const comment = /(?<!\\)<!--.*?-->/;
const codeOrComment = new RegExp(
  [fencedCode, indentedCode, inlineCode, comment].map(({ source }) => source).join('|'),
  'gms',
);

/** A comment may span paragraphs, which the parser does not allow. Its line breaks stay, for the lines' numbers. */
export function withoutComments(markdown: string): string {
  return markdown.replace(codeOrComment, (found) => (found.startsWith('<!--') ? found.replace(/[^\n]/g, '') : found));
}

function linesTakenBy({ type, content }: Token): number {
  if (type === 'softbreak' || type === 'hardbreak') return 1;
  return type === 'html_inline' ? content.split('\n').length - 1 : 0;
}

function toTree(tokens: Token[], firstLine: number): Parsed[] {
  const root: Parsed[] = [];
  const open: Parsed[][] = [];
  let line = firstLine;

  for (const token of tokens) {
    const siblings = open.at(-1) ?? root;
    if (token.map) line = token.map[0] + 1;

    if (token.nesting === -1) open.pop();
    else if (token.type === 'inline') siblings.push(...toTree(token.children ?? [], line));
    else {
      const node = { token, line, children: token.type === 'image' ? toTree(token.children ?? [], line) : [] };
      siblings.push(node);
      if (token.nesting === 1) open.push(node.children);
    }
    line += linesTakenBy(token);
  }
  return root;
}

export function parseMarkdown(markdown: string, language: Language): Parsed[] {
  parser.set({ quotes: quotationMarks[language] ?? '“”‘’' });
  return toTree(parser.parse(markdown, {}), 1);
}

export function plainText({ token, children }: Parsed): string {
  if (token.type === 'softbreak' || token.type === 'hardbreak') return ' ';
  if (token.type === 'html_inline' && token.content.startsWith('<!--')) return '';
  return children.length > 0 ? children.map(plainText).join('') : token.content;
}
