import * as z from 'zod/mini';
import { rights } from '../companies/roles.ts';
import type { Language } from '../site/languages.ts';
import { content } from './content.ts';
import { fileName, fixedPath, packageName, packageVersion } from './manifest-names.ts';
import type { SlotName } from './slots.ts';

const maxFiles = 1000;
const maxContentFiles = 20_000;

// The first part is fixed, so that no route swallows the server's paths or the 404 page.
const pathWithParameters = z.string().check(z.regex(/^\/[a-z0-9-]+(\/([a-z0-9-]+|:[a-z][a-zA-Z0-9]*))+$/));
const callAddress = z.string().check(z.regex(/^\/\w[\w/?=&-]*$/));

// A stored manifest outlives the lists of slots, languages and tiers that it was built with, so none is an enum here.
const slotName = z.string().check(z.regex(/^[a-zA-Z.]{1,100}$/));

const route = z.object({
  /** A part such as `:number` is a parameter, which the page reads with `useParams`. */
  path: z.union([fixedPath, pathWithParameters]),
  /** The exposed module whose default export is the page. */
  page: z.string(),
  /** `hero` lies under a transparent header, `portal` has the sidebar, and `office` the office's tabs. */
  layout: z.enum(['hero', 'plain', 'portal', 'office']),
  guard: z.enum(['public', 'guest', 'signedIn', 'staff']),
  /** What the user's role in their company has to allow, beside the `signedIn` guard. */
  right: z.optional(z.enum(rights)),
  prerender: z.boolean(),
  indexed: z.boolean(),
  /** The page gets `data` from the remote's content. With a parameter, only the addresses that the content has exist. */
  hasContent: z.optional(z.boolean()),
  /** The GET calls that the page makes when it opens. On a full load they start with the HTML, beside the code. */
  earlyCalls: z.optional(z.array(callAddress)),
  /** Sections of the remote's words, such as `terms.points`, that a prerendered page never shows. Its HTML omits them. */
  unusedWords: z.optional(z.array(z.string())),
  /** The slots that the page shows. */
  slots: z.optional(z.array(slotName)),
  /** For a page that shows one record. The gate opens it for each of the demo's. */
  records: z.optional(
    z.object({
      /** The GET call that lists them. */
      list: callAddress,
      /** What follows the path, such as `?id=:id`. Here and in the path, `:name` stands for that field of a record. */
      query: z.optional(z.string().check(z.regex(/^\?[\w=&:-]+$/))),
    }),
  ),
});
export type Route = z.infer<typeof route>;

const filling = z.object({
  slot: slotName,
  /** The exposed module whose default export is shown in the slot, with the slot's props. */
  component: z.string(),
  /** Sorts the fillings of all remotes within a slot. */
  position: z.number(),
  /** The room in pixels that is kept for it from the start, so that nothing moves when it arrives. */
  height: z.int().check(z.gte(0), z.lte(2000)),
  /** The GET calls that it makes at once, for a role with this right. They start with its page's `earlyCalls`. */
  earlyCalls: z.optional(z.object({ right: z.enum(rights), urls: z.array(callAddress) })),
});
export type Filling = z.infer<typeof filling>;

/** A tier must be known wherever orders are shown before it is sold, and be sold before it is advertised. */
export const tierRoles = ['shows', 'sells', 'advertises'] as const;

const menuEntry = z.object({
  area: z.enum([
    'header',
    'account',
    'mobileAccount',
    'sidebar',
    'office',
    'footerServices',
    'footerCompany',
    'footerAccount',
    'footerLegal',
  ]),
  /** The entry shows only to those whom the guard of this address admits. */
  to: z.string().check(z.regex(/^\/(?!\/)/)),
  /** Sorts the entries of all remotes within an area. */
  position: z.number(),
  /** By language. */
  labels: z.record(z.string(), z.string().check(z.minLength(1))),
  /** A Lucide icon, as data. */
  icon: z.optional(z.array(z.tuple([z.string(), z.record(z.string(), z.optional(z.union([z.string(), z.number()])))]))),
  /** Drawn as a button. */
  prominent: z.optional(z.boolean()),
  /** Other paths on which this entry is marked as the current one. */
  alsoCurrentOn: z.optional(z.array(z.string())),
});
export type MenuEntry = z.infer<typeof menuEntry>;

const artifactFields = {
  name: packageName,
  /** A hash of everything else in the artifact. */
  version: packageVersion,
  /** The lowest API level that the package works with. */
  apiLevel: z.int(),
  /** The script that the browser loads first. */
  entry: fileName,
  /** Each browser file with its subresource integrity hash. */
  files: z.record(fileName, z.string()).check(z.refine((files) => Object.keys(files).length <= maxFiles, 'tooLong')),
  /** The browser files of the entry, of each page and filling, and of each language's words. */
  chunks: z.record(z.string(), z.array(fileName)),
  /** The React that it was built against. */
  reactVersion: z.optional(z.string()),
  nodeBundleHash: z.string(),
};

/** The exports of each shared module, by its name. */
const sharedExports = z.record(z.string(), z.array(z.string()));

export const shellAbilities = ['fillings', 'route parameters', 'the office layout', 'content pages'] as const;

const shellManifest = z.object({
  kind: z.literal('shell'),
  ...artifactFields,
  name: z.literal('shell'),
  provides: sharedExports,
  /** What it can do beyond the first release's shell. */
  abilities: z.optional(z.array(z.string())),
});
export type ShellManifest = z.infer<typeof shellManifest>;

const remoteManifest = z.object({
  kind: z.literal('remote'),
  ...artifactFields,
  routes: z.array(route),
  menu: z.array(menuEntry),
  fillings: z.optional(z.array(filling)),
  /** Absent while it has published no article. */
  content: z.optional(content),
  /** What takes the place of these three where its drafts are shown. */
  drafts: z.optional(z.object({ routes: z.array(route), menu: z.array(menuEntry), content })),
  /** The size of each data file, photo and download. They are served as browser files are, but travel only once. */
  contentFiles: z.optional(
    z.record(fileName, z.int()).check(z.refine((files) => Object.keys(files).length <= maxContentFiles, 'tooLong')),
  ),
  needs: sharedExports,
  /** The tiers that it has words for. Empty if it knows nothing of orders. */
  tiers: z.optional(z.array(z.string())),
  /** `shows`, unless it says otherwise. */
  tierRole: z.optional(z.enum(tierRoles)),
});
export type RemoteManifest = z.infer<typeof remoteManifest>;

export const manifest = z.discriminatedUnion('kind', [shellManifest, remoteManifest]);
export type Manifest = z.infer<typeof manifest>;

/** What a remote's `src/remote.ts` exports. There, `page` and `component` are files relative to `src`. */
export interface RemoteDeclaration extends Pick<RemoteManifest, 'apiLevel' | 'tierRole'> {
  routes: (Route & { slots?: SlotName[] })[];
  menu: (MenuEntry & { labels: Record<Language, string> })[];
  fillings?: (Filling & { slot: SlotName })[];
  /** The pages of the routes that its content may add. */
  contentPages?: string[];
}
