// A package's photos, downloads and data files. There may be thousands, so the store is asked for a list of them.

import { createHash } from 'node:crypto';
import { type Content, type ContentPage, contentHashLength, type Manifest } from '@brace/contract';
import pMap from 'p-map';
import { compress, encodingsOf } from '../../platform/files/compression.ts';
import type { FileStore } from '../../platform/files/file-store.ts';
import { Refusal } from './refusal.ts';
import { fileKeys } from './storage.ts';

/** Gives nothing for a file that it does not have. */
export type ReadContentFile = (name: string) => Promise<Buffer | undefined>;

const concurrency = 8;

export function contentOf(manifest: Manifest): Content | undefined {
  return manifest.kind === 'remote' ? manifest.content : undefined;
}

export function contentFilesOf(manifest: Manifest): Record<string, number> {
  return (manifest.kind === 'remote' && manifest.contentFiles) || {};
}

/** Drafts alone must hold nothing up: a script from before content existed does not upload their files. */
export function needsContentFiles(manifest: Manifest): boolean {
  return contentOf(manifest) !== undefined;
}

export function isNamedAfter(file: string, content: Buffer): boolean {
  return file.split('.').at(-2) === createHash('sha256').update(content).digest('hex').slice(0, contentHashLength);
}

/** Those that the store lacks, or has in another size. */
export async function missingContentFiles(files: FileStore, manifest: Manifest): Promise<string[]> {
  const wanted = Object.entries(contentFilesOf(manifest));
  if (wanted.length === 0) return [];

  const stored = new Map<string, number>();
  for await (const { key, size } of files.list(fileKeys.browserFolder(manifest.name))) stored.set(key, size);

  const isWhole = (file: string, size: number) =>
    stored.get(fileKeys.browserFile(manifest.name, file)) === size &&
    encodingsOf(file).every((encoding) => stored.get(fileKeys.browserFile(manifest.name, file, encoding)));
  return wanted.filter(([file, size]) => !isWhole(file, size)).map(([file]) => file);
}

/** Writes the missing ones, as far as `read` has them. Says whether the package now has all that it needs. */
export async function mendContentFiles(files: FileStore, manifest: Manifest, read?: ReadContentFile): Promise<boolean> {
  async function mend(file: string): Promise<boolean> {
    const content = await read?.(file);
    if (!content || !isNamedAfter(file, content)) return false;

    for (const encoding of encodingsOf(file))
      await files.write(fileKeys.browserFile(manifest.name, file, encoding), await compress(content, encoding));
    await files.write(fileKeys.browserFile(manifest.name, file), content);
    return true;
  }

  const outcomes = await pMap(await missingContentFiles(files, manifest), mend, { concurrency });
  return outcomes.every(Boolean) || !needsContentFiles(manifest);
}

export function dataFilesOf(pages: ContentPage[]): string[] {
  return [...new Set(pages.flatMap(({ data }) => Object.values(data)))];
}

/** The text of these pages' data files, by name. */
export async function loadDataFiles(files: FileStore, packageName: string, pages: ContentPage[]) {
  async function load(file: string): Promise<[string, string]> {
    const content = await files.read(fileKeys.browserFile(packageName, file));
    if (!content) throw new Refusal(`${file} of ${packageName} is not in the release store`);
    return [file, content.toString()];
  }

  return Object.fromEntries(await pMap(dataFilesOf(pages), load, { concurrency }));
}
