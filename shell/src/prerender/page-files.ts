import {
  assetPath,
  entryChunk,
  fillingsChunk,
  type Language,
  type Manifest,
  needsLogin,
  type RenderJob,
  type Route,
  wordsChunk,
} from '@brace/contract';
import { earlyCallsScript } from '@brace/shared-ui/host';
import type { RemoteRoute } from '../routing/current-route.ts';
import { fillingPreloadsId } from '../slots/filling-preloads.ts';
import { fillingsOf } from '../slots/live-fillings.ts';
import { neededFonts } from './needed-fonts.ts';

interface PageFile {
  name: string;
  url: string;
  integrity?: string;
}

function filesOf({ site }: RenderJob, manifest: Manifest, names: string[]): PageFile[] {
  const folder = assetPath(manifest.name, site.settings.assetUrl);
  return [...new Set(names)].map((name) => ({ name, url: folder + name, integrity: manifest.files[name] }));
}

function chunkFiles(job: RenderJob, manifest: Manifest, ...chunks: string[]): PageFile[] {
  return filesOf(
    job,
    manifest,
    chunks.flatMap((chunk) => manifest.chunks[chunk] ?? []),
  );
}

// A preload is only used by a request with the same two attributes.
const checked = ({ integrity }: PageFile) => `integrity="${integrity}" crossorigin="anonymous"`;
const isStyle = ({ name }: PageFile) => name.endsWith('.css');

function preload(file: PageFile): string {
  return `<link rel="preload" as="${isStyle(file) ? 'style' : 'script'}" fetchpriority="low" href="${file.url}" ${checked(file)}>`;
}

function script(file: PageFile): string {
  return `<script defer src="${file.url}" ${checked(file)}></script>`;
}

/** Inline, so that the first round trip paints the page, and a stylesheet that never arrives cannot keep it blank. */
function inline(job: RenderJob, owner: Manifest, { name }: PageFile): string {
  const folder = assetPath(owner.name, job.site.settings.assetUrl);
  // Its fonts and images lie beside the file, and no longer beside the text.
  const css = job.styles[assetPath(owner.name) + name]?.replace(
    /url\((["']?)(?:\.\/)?(?=[\w.-]+\1\))/g,
    `url($1${folder}`,
  );
  return `<style>${css}</style>`;
}

function inlineStyles(job: RenderJob, owner: Manifest, ...chunks: string[]): string[] {
  const sheets = chunkFiles(job, owner, entryChunk, ...chunks).filter(isStyle);
  return sheets.map((file) => inline(job, owner, file));
}

function fontPreloads(job: RenderJob, language: Language): string[] {
  const sheets = chunkFiles(job, job.shell, entryChunk).filter(isStyle);
  const css = sheets.map(({ name }) => job.styles[assetPath(job.shell.name) + name]).join('');
  return filesOf(job, job.shell, neededFonts(css, language)).map(
    ({ url }) => `<link rel="preload" as="font" type="font/woff2" href="${url}" crossorigin>`,
  );
}

function remoteTags(job: RenderJob, { remote: { name }, route }: RemoteRoute, language: Language): string[] {
  const remote = job.remotes.find((each) => each.name === name);
  if (!remote || route.guard === 'staff') return [];

  // A prerendered page has its words in its HTML.
  const words = route.prerender ? [] : [wordsChunk(language)];
  return chunkFiles(job, remote, entryChunk, route.page, ...words).map(preload);
}

function fillingTags(job: RenderJob, { guard, slots }: Route, language: Language, pageTags: string[]): string[] {
  const fillings = fillingsOf(job.site, slots);
  if (fillings.length === 0 || guard === 'staff') return [];

  const files = fillings.flatMap(({ remote: { name }, filling }) => {
    const remote = job.remotes.find((each) => each.name === name);
    return remote ? chunkFiles(job, remote, entryChunk, filling.component, wordsChunk(language)) : [];
  });
  // A remote's fillings share its entry and its words, with each other and with its page.
  const held = [...new Set(files.map(preload))].filter((tag) => !pageTags.includes(tag));
  return [
    ...chunkFiles(job, job.shell, fillingsChunk).map(preload),
    `<template id="${fillingPreloadsId}">${held.join('')}</template>`,
  ];
}

/** A page that shows data needs either its first answers or the client that asks for them. */
function dataTags(job: RenderJob, { guard, right, earlyCalls, slots }: Route): string[] {
  if (!earlyCalls) return needsLogin({ guard }) ? chunkFiles(job, job.shell, 'http').map(preload) : [];

  // On a page for every role, such as the dashboard, the calls that are worth starting early are about projects.
  const own = { urls: earlyCalls, right: right ?? 'projects' };
  const ofFillings = fillingsOf(job.site, slots).flatMap(({ filling }) => filling.earlyCalls ?? []);
  const calls = [own, ...ofFillings].flatMap((group) => group.urls.map((url) => ({ url, right: group.right })));
  return [`<script>${earlyCallsScript(calls)}</script>`];
}

/** What the first paint needs: the frame's styles, the font, and a prerendered page's own styles. */
export function paintTags(job: RenderJob, current: RemoteRoute | undefined, language: Language): string[] {
  const remote = job.remotes.find(({ name }) => name === current?.remote.name);
  const pageStyles = remote && current?.route.prerender ? inlineStyles(job, remote, current.route.page) : [];
  return [...inlineStyles(job, job.shell), ...fontPreloads(job, language), ...pageStyles];
}

/** Names exactly the code that this page needs, so that it all arrives in one round trip. */
export function codeTags(job: RenderJob, current: RemoteRoute | undefined, language: Language): string[] {
  const shellScripts = chunkFiles(job, job.shell, entryChunk).filter((file) => !isStyle(file));
  if (!current) return shellScripts.map(script);

  const pageTags = remoteTags(job, current, language);
  return [
    ...shellScripts.map(script),
    ...pageTags,
    ...dataTags(job, current.route),
    ...fillingTags(job, current.route, language, pageTags),
  ];
}
