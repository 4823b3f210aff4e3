import type { Language } from '../site/languages.ts';
import type { SiteSettings } from '../site/site-settings.ts';
import { assetPath } from './artifact-names.ts';
import type { ContentPage } from './content.ts';
import type { RemoteManifest, ShellManifest } from './manifest.ts';

export interface LiveRemote extends Pick<RemoteManifest, 'name' | 'version' | 'routes' | 'menu' | 'fillings'> {
  entryUrl: string;
  integrity?: string;
  /** The file that lists its content pages. */
  catalogue?: string;
  /** When this version was first published. */
  publishedAt: string;
}

export interface SiteData {
  releaseId: string;
  shellVersion: string;
  settings: SiteSettings;
  remotes: LiveRemote[];
  renderedAt: string;
}

/** Inline JSON in every page, under `pageDataId`: all that the shell needs to start. */
export interface PageData extends SiteData {
  language: Language;
}

export const pageDataId = 'page-data';
export const rootId = 'root';

export function toLiveRemote(remote: RemoteManifest, publishedAt: string, assetUrl?: string): LiveRemote {
  const { name, version, routes, menu, fillings, entry, files, content } = remote;
  return {
    name,
    version,
    // Every page carries this list, and only the gate reads `records`.
    routes: routes.map(({ records: _records, ...route }) => route),
    menu,
    fillings,
    catalogue: content?.catalogue,
    publishedAt,
    entryUrl: assetPath(name, assetUrl) + entry,
    integrity: files[entry],
  };
}

export function assetOrigins({ settings: { assetUrl }, remotes }: SiteData): string[] {
  const names = assetUrl ? ['shell', ...remotes.map(({ name }) => name)] : [];
  return [...new Set(names.map((name) => new URL(assetPath(name, assetUrl)).origin))];
}

/**
 * Attributes by which the release gate's browser knows that the shell runs, and that a page is still to come.
 * The value of the first changes with each navigation.
 */
export const pageMarkers = { started: 'data-started', placeholder: 'data-placeholder' };

/** What the server sends to the shell's node bundle, which finds each remote's beside itself as `<name>.cjs`. */
export interface RenderJob {
  site: SiteData;
  shell: ShellManifest;
  remotes: RemoteManifest[];
  /** The text of each package's stylesheets, by its path on the site. */
  styles: Record<string, string>;
  /** The remotes' content pages, and the text of their data files by name. A server before level 14 sends none. */
  content?: { pages: Pick<ContentPage, 'path' | 'data'>[]; files: Record<string, string> };
}

export interface RenderedPage {
  /** A route's path, or `notFoundPath`. */
  path: string;
  language: Language;
  html: string;
}

export const notFoundPath = '*';

/** Content pages, which are many and much alike, so that several take little more room than one. */
export interface PackedPages {
  paths: string[];
  /** Their `RenderedPage`s in every language, as JSON, with Brotli, as base64. */
  packed: string;
}

export type RenderResult = { pages: RenderedPage[]; packs?: PackedPages[] } | { failure: string };
