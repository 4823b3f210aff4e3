import type { Manifest } from '@brace/contract';
import { contentOf } from './content-files.ts';

export const hasDrafts = (manifest: Manifest) => manifest.kind === 'remote' && manifest.drafts !== undefined;

/** The manifests as they are where the drafts of the named packages are shown. */
export function withDrafts(manifests: Manifest[], names: string[]): Manifest[] {
  return manifests.map((manifest) =>
    manifest.kind === 'remote' && names.includes(manifest.name) ? { ...manifest, ...manifest.drafts } : manifest,
  );
}

/** Tells the founder what a preview shows that its promotion will not. */
export function describeDrafts(manifests: Manifest[]): string[] {
  const pages = manifests.flatMap((manifest) => contentOf(manifest)?.pages ?? []);
  const drafts = pages.filter(({ texts = {} }) => Object.values(texts).some(({ isDraft }) => isDraft));
  return drafts.length > 0 ? [`Only the preview shows these drafts: ${drafts.map(({ path }) => path).join(', ')}`] : [];
}
