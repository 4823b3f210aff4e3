import { createHash } from 'node:crypto';
import { type RenderedPage, type SiteData, type SiteSettings, toLiveRemote } from '@brace/contract';
import { loadArtifact, loadStyles, type StoredArtifact } from './artifact-store.ts';
import { checkComposition } from './check-composition.ts';
import { offeredLanguages } from './languages.ts';
import { prerender } from './prerender.ts';
import { fileKeys, type ReleaseStorage, readJson } from './storage.ts';

/** Each package's name and its version. */
export type Packages = Record<string, string>;

/** One whole site. It never changes: other packages or settings make another release. */
export interface Release {
  id: string;
  packages: Packages;
  site: SiteData;
  pages: RenderedPage[];
}

export function loadRelease({ files }: ReleaseStorage, id: string): Promise<Release | undefined> {
  return readJson(files, fileKeys.release(id));
}

async function render(storage: ReleaseStorage, releaseId: string, artifacts: StoredArtifact[], settings: SiteSettings) {
  const { shell, remotes } = checkComposition(artifacts.map(({ manifest }) => manifest));
  const site: SiteData = {
    releaseId,
    shellVersion: shell.version,
    settings,
    remotes: artifacts.flatMap(({ manifest, publishedAt }) =>
      manifest.kind === 'remote' ? toLiveRemote(manifest, publishedAt, settings.assetUrl) : [],
    ),
    renderedAt: storage.clock().toISOString(),
  };
  return {
    site,
    pages: await prerender(artifacts, { site, shell, remotes, styles: await loadStyles(storage, [shell, ...remotes]) }),
  };
}

/** Makes the release of these stored packages and settings, or finds it made. What is live does not change. */
export async function composeRelease(
  storage: ReleaseStorage,
  packages: Packages,
  given: SiteSettings,
): Promise<Release> {
  const sorted = Object.entries(packages).sort();
  // Also for a release that is made already: its files may have been pruned since.
  const artifacts = await Promise.all(sorted.map(([name, version]) => loadArtifact(storage, name, version)));

  const settings = { ...given, languages: offeredLanguages(artifacts.map(({ manifest }) => manifest)) };
  const id = createHash('sha256')
    .update(JSON.stringify([sorted, settings]))
    .digest('hex')
    .slice(0, 16);

  let release = await loadRelease(storage, id);
  if (!release) {
    release = { id, packages, ...(await render(storage, id, artifacts, settings)) };
    await storage.files.write(fileKeys.release(id), JSON.stringify(release));
  }
  await storage.database
    .insertInto('releases')
    .values({ id, packages: JSON.stringify(packages), createdAt: release.site.renderedAt })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return release;
}
