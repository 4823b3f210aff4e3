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

// An image would be fetched from somebody else's server, and the other two would change or swallow a quoted payload.
const parser = new MarkdownIt({ html: false, breaks: true }).disable(['image', 'entity', 'reference']);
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

/** Text that is nested too deeply comes back whole, as it was typed. */
export function parseMarkdown(text: string): MarkdownNode[] {
  const root: MarkdownNode[] = [];
  const open = [root];

  for (const token of parser.parse(text, {}).flatMap((block) => block.children ?? block)) {
    const siblings = open.at(-1) ?? root;
    if (token.nesting === 1) {
      const container = containerOf(token);
      if (container) siblings.push(container);
      open.push(container?.children ?? siblings);
    } else if (token.nesting === -1) {
      open.pop();
    } else {
      siblings.push(leafOf(token));
    }
    if (open.length > maxDepth) return [{ type: 'codeBlock', text }];
  }
  return root;
}

export function withoutCodeBlocks(text: string): string {
  const spans = parser.parse(text, {}).flatMap((token) => (isCodeBlock(token) && token.map ? [token.map] : []));
  const lines = text.split(/\r\n|\r|\n/);
  const kept = lines.filter((_line, index) => !spans.some(([first, end]) => index >= first && index < end));
  return kept
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
