// What the compiler writes and the pages read.

import type { Language } from '@brace/contract';

export const collections = ['case-studies', 'blog'] as const;
export type Collection = (typeof collections)[number];

/** Also the name of its folder in `src/content`. */
export type ArticleKind = Collection | 'pages';

/** Wide enough for any phone at twice its pixels. */
export const phoneWidth = 800;

export type PhotoFile = [name: string, width: number];

export interface Photo {
  /** The largest file. A drawing or an animation has no others. */
  file: string;
  width: number;
  height: number;
  alt: string;
  avif?: PhotoFile[];
  webp?: PhotoFile[];
}

export interface ElementNode {
  tag: string;
  props?: Record<string, string | number>;
  children?: BodyNode[];
}

/** A text is only ever drawn as text. */
export type BodyNode =
  | string
  | ElementNode
  | { tag?: never; to: string; title?: string; children: BodyNode[] }
  | { tag?: never; photo: Photo; isAboveFold: boolean }
  | { tag?: never; video: string; label: string };

export interface Summary {
  path: string;
  kind: ArticleKind;
  /** The one that its texts are in, which need not be the reader's. */
  language: Language;
  title: string;
  description: string;
  date?: string;
  isDraft?: boolean;
  /** Its cover, or else its first photo. */
  photo?: Photo;
}

export interface ArticleData extends Omit<Summary, 'photo'> {
  updated?: string;
  author?: string;
  cover?: Photo;
  sharingImage: string;
  body: BodyNode[];
}

export interface ListingData {
  kind: Collection;
  page: number;
  pageCount: number;
  articles: Summary[];
}

export interface HomeData {
  recent: Summary[];
  collections: Collection[];
}

export interface SearchData {
  /** The file that holds every `SearchEntry`. It is fetched at the first search. */
  index: string;
  collections: Collection[];
}

export interface SearchEntry extends Pick<Summary, 'path' | 'kind' | 'language' | 'title'> {
  lines: string[];
}

export function listingPath(kind: Collection, page = 1): string {
  return page === 1 ? `/${kind}` : `/${kind}/page/${page}`;
}

export const packageName = 'mf-marketing';
