import type { Manifest } from '@brace/contract';

export const hasDrafts = (manifest: Manifest) => manifest.kind === 'remote' && manifest.drafts !== undefined;

/** The manifests as they are where the drafts of the named packages are shown. */
export function withDrafts(manifests: Manifest[], names: string[]): Manifest[] {
  return manifests.map((manifest) =>
    manifest.kind === 'remote' && names.includes(manifest.name) ? { ...manifest, ...manifest.drafts } : manifest,
  );
}
