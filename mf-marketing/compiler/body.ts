import { pageDataId, rootId } from '@brace/contract';
import Slugger from 'github-slugger';
import type { BodyNode, ElementNode, Photo } from '../src/articles/article-data.ts';
import { highlight } from './highlight.ts';
import { isComment, isLineBreak } from './misreadings.ts';
import { type Parsed, plainText } from './parse-markdown.ts';
import type { References } from './references.ts';

/** The frame's own, which no heading may take. */
const takenIds = ['main', rootId, pageDataId, 'page-words', 'page-content', 'preview-badge'];

/** About as much text as a phone shows under the title. */
const charactersAboveFold = 300;

const isHeading = ({ token }: Parsed) => token.type === 'heading_open';

/** The picture that this is, or that is all that this link holds. */
function pictureIn({ token, children }: Parsed): Parsed['token'] | undefined {
  const [only, second] = children;
  if (token.type === 'link_open' && only && !second) return pictureIn(only);
  return token.type === 'image' ? token : undefined;
}

/** A browser would take a link inside a link apart, and hydration would then fail. */
function withoutLinks(parsed: Parsed[]): Parsed[] {
  return parsed.flatMap((each) => {
    const children = withoutLinks(each.children);
    return each.token.type === 'link_open' ? children : { ...each, children };
  });
}

/** Turns one article's parsed Markdown into the tree that its page draws. */
export class Body {
  readonly anchors: string[] = [];
  readonly photos: Photo[] = [];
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
      case 'text_special':
        this.charactersSoFar += token.content.length;
        return token.content;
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
      case 'html_inline':
        // A table's cell has no other way to break a line.
        if (isLineBreak(token.content)) return { tag: 'br' };
        return isComment(token.content) ? '' : token.content;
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

  /** A picture that stands alone, or only beside others, is a figure, and its title the caption. */
  private async paragraph({ token, children }: Parsed): Promise<BodyNode | BodyNode[]> {
    // So are those of a list without blank lines.
    if (token.hidden) return this.nodes(children);

    const parts = children.filter((child) => child.token.type !== 'softbreak');
    if (!parts.every(pictureIn)) return { tag: 'p', children: await this.nodes(children) };

    const figures: BodyNode[] = [];
    for (const part of parts) {
      const title = pictureIn(part)?.attrGet('title');
      const caption = title ? [{ tag: 'figcaption', children: [String(title)] }] : [];
      figures.push({ tag: 'figure', children: [...(await this.nodes([part])), ...caption] });
    }
    return figures;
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
    const children = await this.nodes(withoutLinks(parsed.children));
    return 'to' in target
      ? { ...target, title, children }
      : { tag: 'a', props: { ...target, ...(title && { title }) }, children };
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
}
