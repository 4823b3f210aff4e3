import type { Manifest } from '@brace/contract';
import type { Redirect } from '../../platform/settings/redirects.ts';
import { brokenLinks } from './broken-links.ts';
import type { Site } from './check-addresses.ts';
import { contentOf } from './content-files.ts';
import { withDrafts } from './drafts.ts';
import { Refusal } from './refusal.ts';
import { composeRelease } from './release.ts';
import type { ReleaseStorage } from './storage.ts';

function describeDrafts(manifests: Manifest[]): string {
  const pages = manifests.flatMap((manifest) => contentOf(manifest)?.pages ?? []);
  const drafts = pages.filter(({ texts = {} }) => Object.values(texts).some(({ isDraft }) => isDraft));
  return `Only the preview shows these drafts: ${drafts.map(({ path }) => path).join(', ')}`;
}

/**
 * The same site with the drafts of the named packages, and what the founder should know of them. Nothing in a draft
 * stops a preview: not a link to what is still to be written, and not another remote's claim to `/blog`.
 */
export async function showDrafts(
  storage: ReleaseStorage,
  published: Site,
  draftsOf: string[],
  redirects: Redirect[],
): Promise<Site & { notes: string[] }> {
  if (draftsOf.length === 0) return { ...published, notes: [] };

  try {
    const { packages, site } = published.release;
    const release = await composeRelease(storage, packages, site.settings, draftsOf);
    const manifests = withDrafts(published.manifests, draftsOf);
    const broken = brokenLinks(release, manifests, redirects).filter(({ isDraft }) => isDraft);
    return {
      release,
      manifests,
      notes: [describeDrafts(manifests), ...broken.map(({ fault }) => `Warning: the draft ${fault}.`)],
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return {
      ...published,
      notes: [`Warning: the preview shows no drafts. With them, it would be refused: ${error.message}.`],
    };
  }
}
