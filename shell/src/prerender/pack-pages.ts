import { brotliCompressSync, constants } from 'node:zlib';
import type { PackedPages, RenderedPage } from '@brace/contract';

/** More would pack tighter, and take longer to unpack for one visitor. */
const pathsPerPack = 6;

const quick = { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } };

/** Packs as it goes, so that the HTML of hundreds of articles is never in memory at once. */
export async function packPages(paths: string[], render: (paths: string[]) => Promise<RenderedPage[]>) {
  const packs: PackedPages[] = [];
  for (let start = 0; start < paths.length; start += pathsPerPack) {
    const part = paths.slice(start, start + pathsPerPack);
    const packed = brotliCompressSync(JSON.stringify(await render(part)), quick);
    packs.push({ paths: part, packed: packed.toString('base64') });
  }
  return packs;
}
