import { pageDataId, rootId } from '@brace/contract';
import Slugger from 'github-slugger';
import type { BodyNode, ElementNode, Photo } from '../src/articles/article-data.ts';
import { highlight } from './highlight.ts';
import { describeAt, Mistake } from './mistake.ts';
import { type Parsed, plainText } from './parse-markdown.ts';
import type { References } from './references.ts';

/** The frame's own, which no heading may take. */
const takenIds = ['main', rootId, pageDataId, 'page-words', 'page-content', 'preview-badge'];

/** About as much text as a phone shows under the title. */
const charactersAboveFold = 300;

const unreadPicture = /!\[[^\]]*\]\([^)]* [^)]*\)/;
const comments = /<!--.*?-->/gs;

const isHeading = ({ token }: Parsed) => token.type === 'heading_open';

/** Turns one article's parsed Markdown into the tree that its page draws. */
export class Body {
  readonly anchors: string[] = [];
  readonly photos: Photo[] = [];
  readonly warnings: string[] = [];
  private readonly slugger = new Slugger();
  private headingShift = 0;
  private charactersSoFar: number;

  constructor(
    private readonly source: string,
    private readonly references: References,
    { hasCover }: { hasCover: boolean },
  ) {
    this.charactersSoFar = hasCover ? charactersAboveFold : 0;
    for (const id of takenIds) this.slugger.slug(id);
  }

  /** The page has one `h1`, the title. An editor that repeats it, or starts its sections there, is not held to that. */
  compile(blocks: Parsed[], title: string): Promise<BodyNode[]> {
    const letters = (text: string) =>
      text
        .toLowerCase()
        .match(/[\p{L}\p{N}]/gu)
        ?.join('');
    const [first] = blocks;
    const repeatsTitle = first?.token.tag === 'h1' && letters(plainText(first)) === letters(title);
    const kept = blocks.slice(repeatsTitle ? 1 : 0);

    const highest = Math.min(...kept.filter(isHeading).map(({ token }) => Number(token.tag.slice(1))));
    this.headingShift = Number.isFinite(highest) ? 2 - highest : 0;
    return this.nodes(kept);
  }

  private async nodes(parsed: Parsed[]): Promise<BodyNode[]> {
    const nodes: BodyNode[] = [];
    for (const each of parsed) {
      for (const node of [await this.node(each)].flat()) {
        // React would put a comment between two texts.
        if (typeof node === 'string' && typeof nodes.at(-1) === 'string') nodes.push(`${nodes.pop()}${node}`);
        else if (node !== '') nodes.push(node);
      }
    }
    return nodes;
  }

  private async node(parsed: Parsed): Promise<BodyNode | BodyNode[]> {
    const { token } = parsed;
    const footnoteNumber = Number(token.meta?.id) + 1;

    switch (token.type) {
      case 'text':
        return this.text(parsed);
      case 'softbreak':
        return '\n';
      case 'code_inline':
        return { tag: 'code', children: [token.content] };
      case 'fence':
      case 'code_block':
        this.charactersSoFar += token.content.length;
        return { tag: 'pre', children: [{ tag: 'code', children: highlight(token.content.trimEnd(), token.info) }] };
      case 'paragraph_open':
        return this.paragraph(parsed);
      case 'heading_open':
        return this.heading(parsed);
      case 'link_open':
        return this.link(parsed);
      case 'image':
        return this.picture(parsed);
      case 'html_block':
      case 'html_inline':
        return this.html(parsed);
      case 'footnote_ref':
        return {
          tag: 'sup',
          children: [{ tag: 'a', props: { href: `#note:${footnoteNumber}` }, children: [`[${footnoteNumber}]`] }],
        };
      case 'footnote_block_open':
        return this.element(parsed, 'ol', { 'data-notes': '' });
      case 'footnote_open':
        return this.element(parsed, 'li', { id: `note:${footnoteNumber}` });
      case 'footnote_anchor':
        return [];
      case 'ordered_list_open':
        return this.element(parsed, 'ol', { start: Number(token.attrGet('start') ?? 1) });
      default: {
        const alignment = /text-align:(\w+)/.exec(String(token.attrGet('style')))?.[1];
        return this.element(parsed, token.tag, alignment ? { 'data-align': alignment } : undefined);
      }
    }
  }

  private async element({ children }: Parsed, tag: string, props?: ElementNode['props']): Promise<ElementNode> {
    return { tag, props, children: children.length > 0 ? await this.nodes(children) : undefined };
  }

  private placeOf({ line }: Parsed) {
    return { source: this.source, line };
  }

  private text(parsed: Parsed): string {
    const { content } = parsed.token;
    if (unreadPicture.test(content))
      throw new Mistake(
        this.placeOf(parsed),
        'A file name with a space needs angle brackets, as in ![A desk](<our office.jpg>).',
      );
    this.charactersSoFar += content.length;
    return content;
  }

  /** A picture that stands alone is a figure, and its title the caption. */
  private async paragraph(parsed: Parsed): Promise<BodyNode | BodyNode[]> {
    const children = await this.nodes(parsed.children);
    // So are those of a list without blank lines.
    if (parsed.token.hidden) return children;

    const [only, second] = parsed.children;
    if (only?.token.type !== 'image' || second) return { tag: 'p', children };
    const caption = only.token.attrGet('title');
    return {
      tag: 'figure',
      children: caption ? [...children, { tag: 'figcaption', children: [String(caption)] }] : children,
    };
  }

  private heading(parsed: Parsed): Promise<ElementNode> {
    const level = Math.min(Math.max(Number(parsed.token.tag.slice(1)) + this.headingShift, 2), 6);
    const id = this.slugger.slug(plainText(parsed)) || this.slugger.slug('section');
    this.anchors.push(id);
    return this.element(parsed, `h${level}`, { id });
  }

  private async link(parsed: Parsed): Promise<BodyNode> {
    const target = await this.references.link(String(parsed.token.attrGet('href')), this.placeOf(parsed));
    const title = parsed.token.attrGet('title')?.toString();
    if ('to' in target) return { ...target, title, children: await this.nodes(parsed.children) };
    return this.element(parsed, 'a', title ? { ...target, title } : target);
  }

  private async picture(parsed: Parsed): Promise<BodyNode> {
    const isAboveFold = this.charactersSoFar < charactersAboveFold;
    this.charactersSoFar += charactersAboveFold;

    const label = parsed.children.map(plainText).join('');
    const embedded = await this.references.embed(String(parsed.token.attrGet('src')), this.placeOf(parsed), label);
    if ('video' in embedded) return embedded;
    this.photos.push(embedded.photo);
    return { ...embedded, isAboveFold };
  }

  /** A comment is left out, and a table's cell has no other way to break a line. All else is shown as it was typed. */
  private html(parsed: Parsed): BodyNode {
    const text = parsed.token.content.replace(comments, '').trim();
    if (text === '') return '';
    if (/^<br\s*\/?>$/i.test(text)) return { tag: 'br' };

    this.warnings.push(describeAt(this.placeOf(parsed), 'HTML is shown as text.'));
    return parsed.token.block ? { tag: 'p', children: [text] } : text;
  }
}
