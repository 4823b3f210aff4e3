// Pages that a remote compiles from files, such as posts. Their number grows without end, so they are no routes and
// no chunks: each is a data file, which the shell loads beside the code of its route.

import * as z from 'zod/mini';
import type { Language } from '../site/languages.ts';
import { fileName, fixedPath } from './manifest-names.ts';

/** A server below this level cannot publish them. */
export const contentApiLevel = 14;

/** As base64, one file has to fit an upload of 32 MiB. */
export const maxContentFileBytes = 20_000_000;

/** A content file is named after its SHA-256, cut to this length, so a name never gets other content. */
export const contentHashLength = 16;

/** An article in one of its languages. */
const articleText = z.object({
  title: z.string(),
  description: z.string(),
  published: z.optional(z.iso.date()),
  modified: z.optional(z.iso.date()),
  isDraft: z.boolean(),
  /** The file that it was compiled from. */
  source: z.string(),
  /** Each address that it links to, with the line that does so. */
  links: z.record(z.string(), z.int()),
  anchors: z.array(z.string()),
});
export type ArticleText = z.infer<typeof articleText>;

const contentPage = z.object({
  path: fixedPath,
  /** The file that holds its `PageContent`, for a reader of each language. */
  data: z.record(z.string(), fileName),
  /** For an article: by the languages that it is written in. A page that lists articles has none. */
  texts: z.optional(z.record(z.string(), articleText)),
});
export type ContentPage = z.infer<typeof contentPage>;

const feed = z.object({
  /** The page under which its articles lie. */
  index: fixedPath,
  /** By language. */
  titles: z.record(z.string(), z.string()),
});
export type Feed = z.infer<typeof feed>;

export const content = z.object({
  /** The file that holds the `Catalogue`. */
  catalogue: fileName,
  /** Newest first. */
  pages: z.array(contentPage),
  feeds: z.array(feed),
});
export type Content = z.infer<typeof content>;

/** Each page's `data` by its path, for a browser that moves to another page. */
export type Catalogue = Record<string, ContentPage['data']>;

export interface PageContent<Data = unknown> {
  /** What the head says of an article. */
  article?: {
    language: Language;
    languages: Language[];
    /** A campaign page has no date. */
    published?: string;
    modified?: string;
    /** The path of its sharing image. */
    image: string;
    imageAlt: string;
  };
  /** The page gets it as its `data`. */
  data: Data;
}
