import type { Language, PackedPages, RenderedPage } from '@brace/contract';
import { LRUCache } from 'lru-cache';
import { decompress } from '../../platform/files/compression.ts';
import type { Page } from './page.ts';

const heldPages = 100;

/** Gives the function that finds a page among the packs. Those that were last asked for are held ready to send. */
export function packedPageFinder(packs: PackedPages[], prepare: (page: RenderedPage) => Page) {
  const packByPath = new Map(packs.flatMap(({ paths, packed }) => paths.map((path) => [path, packed])));

  const recent = new LRUCache<string, Page, { packed: string }>({
    max: heldPages,
    // A page that is pushed out while it is unpacked is still owed to its visitor.
    ignoreFetchAbort: true,
    async fetchMethod(key, _stale, { context }) {
      const pages: RenderedPage[] = JSON.parse(String(await decompress(Buffer.from(context.packed, 'base64'), 'br')));
      const found = pages.find(({ language, path }) => `${language} ${path}` === key);
      return found && prepare(found);
    },
  });

  return (path: string, language: Language): Promise<Page | undefined> | undefined => {
    const packed = packByPath.get(path);
    return packed ? recent.fetch(`${language} ${path}`, { context: { packed } }) : undefined;
  };
}
