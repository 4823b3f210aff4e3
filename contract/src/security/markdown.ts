// On a path of its own, so that only what shows a finding carries the parser.

import MarkdownIt, { type Token } from 'markdown-it';

const containers = {
  paragraph_open: 'paragraph',
  heading_open: 'heading',
  blockquote_open: 'quote',
  bullet_list_open: 'bullets',
  ordered_list_open: 'numbers',
  list_item_open: 'item',
  table_open: 'table',
  tr_open: 'row',
  th_open: 'headCell',
  td_open: 'cell',
  strong_open: 'strong',
  em_open: 'emphasis',
  s_open: 'struck',
  link_open: 'link',
} as const;

interface MarkdownContainer {
  type: (typeof containers)[keyof typeof containers];
  children: MarkdownNode[];
  href?: string;
  start?: number;
}

/** The page and the PDF draw the same tree. Neither ever reads its texts as markup. */
export type MarkdownNode =
  MarkdownContainer | { type: 'text' | 'code' | 'codeBlock'; text: string } | { type: 'break' | 'rule' };

// Typst refuses a deeper tree, and the parser drops what is deeper still.
const maxDepth = 12;

// More would not fit a page.
const maxColumns = 12;

// An image would be fetched from somebody else's server, and the others would change or swallow a quoted payload.
const parser = new MarkdownIt({ html: false, breaks: true }).disable(['image', 'entity', 'escape', 'reference']);
parser.validateLink = (url) => /^(https?:\/\/|mailto:)\S{1,2000}$/i.test(url);

const isCodeBlock = ({ type }: Token) => type === 'fence' || type === 'code_block';

function leafOf(token: Token): MarkdownNode {
  if (isCodeBlock(token)) return { type: 'codeBlock', text: token.content.replace(/\n$/, '') };
  if (token.type === 'code_inline') return { type: 'code', text: token.content };
  if (token.type === 'hr') return { type: 'rule' };
  return token.type.endsWith('break') ? { type: 'break' } : { type: 'text', text: token.content };
}

/** Nothing for a part that only groups others, such as a table's head, or the paragraph of a tight list. */
function containerOf(token: Token): MarkdownContainer | undefined {
  const type = Object.entries(containers).find(([name]) => name === token.type)?.[1];
  if (!type || token.hidden) return undefined;
  if (type === 'link') return { type, children: [], href: String(token.attrGet('href')) };
  if (type === 'numbers') return { type, children: [], start: Number(token.attrGet('start') ?? 1) };
  return { type, children: [] };
}

const linesOf = (text: string) => text.split(/\r\n|\r|\n/);

/** The parser drops the cells that a row has beyond its head's, as when a payload holds a `|`. */
function isFitTable(rows: string[]): boolean {
  const widths = rows.map(
    (row) =>
      row
        .trim()
        .replace(/^\||\|$/g, '')
        .split(/(?<!\\)\|/).length,
  );
  return widths.every((width) => width <= Math.min(widths[0] ?? 0, maxColumns));
}

/** As in `__proto__` and `7*7*7`. */
function isPartOfPayload({ type, markup }: Token, before: MarkdownNode | undefined): boolean {
  const isInWord = before?.type === 'text' && /[\p{L}\p{N}]$/u.test(before.text);
  return (type === 'em_open' || type === 'strong_open') && (markup === '__' || isInWord);
}

interface OpenPart {
  /** Where its content goes. */
  children: MarkdownNode[];
  /** Its marks stay as text. */
  isLiteral?: boolean;
}

function openPart(token: Token, siblings: MarkdownNode[], lines: string[]): OpenPart {
  const rows = token.type === 'table_open' && token.map ? lines.slice(...token.map) : [];
  if (!isFitTable(rows)) {
    siblings.push({ type: 'codeBlock', text: rows.join('\n') });
    return { children: [] };
  }
  if (isPartOfPayload(token, siblings.at(-1))) {
    siblings.push({ type: 'text', text: token.markup });
    return { children: siblings, isLiteral: true };
  }

  const container = containerOf(token);
  if (container) siblings.push(container);
  return { children: container?.children ?? siblings };
}

/** What it cannot draw without loss comes back as it was typed. */
export function parseMarkdown(text: string): MarkdownNode[] {
  const lines = linesOf(text);
  const root: OpenPart = { children: [] };
  const open = [root];

  for (const token of parser.parse(text, {}).flatMap((block) => block.children ?? block)) {
    const { children } = open.at(-1) ?? root;
    if (token.nesting === 1) open.push(openPart(token, children, lines));
    else if (token.nesting === 0) children.push(leafOf(token));
    else if (open.pop()?.isLiteral) children.push({ type: 'text', text: token.markup });
    if (open.length > maxDepth) return [{ type: 'codeBlock', text }];
  }
  return root.children;
}

export function withoutCodeBlocks(text: string): string {
  const spans = parser.parse(text, {}).flatMap((token) => (isCodeBlock(token) && token.map ? [token.map] : []));
  const kept = linesOf(text).filter((_line, index) => !spans.some(([first, end]) => index >= first && index < end));
  return kept
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
