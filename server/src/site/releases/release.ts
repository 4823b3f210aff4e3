import { createHash } from 'node:crypto';
import {
  type PackedPages,
  type RemoteManifest,
  type RenderedPage,
  type SiteData,
  type SiteSettings,
  toLiveRemote,
} from '@brace/contract';
import { loadArtifact, loadStyles, type StoredArtifact } from './artifact-store.ts';
import { checkComposition } from './check-composition.ts';
import { loadDataFiles } from './content-files.ts';
import { withDrafts } from './drafts.ts';
import { offeredLanguages } from './languages.ts';
import { prerender } from './prerender.ts';
import { type ReleaseContent, releaseContent } from './release-content.ts';
import { fileKeys, type ReleaseStorage, readJson } from './storage.ts';

/** Each package's name and its version. */
export type Packages = Record<string, string>;

/** One whole site. It never changes: other packages or settings make another release. */
export interface Release {
  id: string;
  packages: Packages;
  site: SiteData;
  pages: RenderedPage[];
  /** A release of 0.1.0 has neither of these. */
  packs?: PackedPages[];
  content?: ReleaseContent;
}

export function loadRelease({ files }: ReleaseStorage, id: string): Promise<Release | undefined> {
  return readJson(files, fileKeys.release(id));
}

async function contentToRender({ files }: ReleaseStorage, remotes: RemoteManifest[]) {
  const loading = remotes.map(({ name, content }) => loadDataFiles(files, name, content?.pages ?? []));
  return {
    pages: remotes.flatMap(({ content }) => content?.pages ?? []).map(({ path, data }) => ({ path, data })),
    files: Object.assign({}, ...(await Promise.all(loading))),
  };
}

async function render(
  storage: ReleaseStorage,
  releaseId: string,
  artifacts: StoredArtifact[],
  settings: SiteSettings,
  draftsOf: string[],
) {
  const manifests = artifacts.map(({ manifest }) => manifest);
  const { shell, remotes } = checkComposition(withDrafts(manifests, draftsOf));
  const site: SiteData = {
    releaseId,
    shellVersion: shell.version,
    settings,
    remotes: artifacts.flatMap(({ manifest, publishedAt }) =>
      remotes
        .filter(({ name }) => name === manifest.name)
        .map((remote) => toLiveRemote(remote, publishedAt, settings.assetUrl)),
    ),
    renderedAt: storage.clock().toISOString(),
  };

  const styles = await loadStyles(storage, [shell, ...remotes]);
  const job = { site, shell, remotes, styles, content: await contentToRender(storage, remotes) };
  return { site, content: releaseContent(remotes), ...(await prerender(artifacts, job)) };
}

/** Makes the release of these stored packages and settings, or finds it made. What is live does not change. */
export async function composeRelease(
  storage: ReleaseStorage,
  packages: Packages,
  given: SiteSettings,
  draftsOf: string[] = [],
): Promise<Release> {
  const sorted = Object.entries(packages).sort();
  // Also for a release that is made already: its files may have been pruned since.
  const artifacts = await Promise.all(sorted.map(([name, version]) => loadArtifact(storage, name, version)));

  const settings = { ...given, languages: offeredLanguages(artifacts.map(({ manifest }) => manifest)) };
  const id = createHash('sha256')
    .update(JSON.stringify([sorted, settings, ...draftsOf.toSorted()]))
    .digest('hex')
    .slice(0, 16);

  let release = await loadRelease(storage, id);
  if (!release) {
    release = { id, packages, ...(await render(storage, id, artifacts, settings, draftsOf)) };
    await storage.files.write(fileKeys.release(id), JSON.stringify(release));
  }
  await storage.database
    .insertInto('releases')
    .values({ id, packages: JSON.stringify(packages), createdAt: release.site.renderedAt })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return release;
}
