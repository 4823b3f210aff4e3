import {
  type ArtifactUpload,
  type CreatedPreview,
  contentApiLevel,
  type ErrorBody,
  maxContentFileBytes,
  type NewPreview,
  type ReleaseOverview,
  type SiteChange,
  type UploadReceipt,
} from '@brace/contract';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Artifact } from '../../site/releases/artifact.ts';
import { needsContentFiles } from '../../site/releases/content-files.ts';

export type DeployClient = ReturnType<typeof deployClient>;

const laterInOverview: Partial<ReleaseOverview> = { failures: [] };
const laterInPreview: Partial<CreatedPreview> = { screens: [], apiLevel: 0, notes: [] };

function toUpload({ manifest, nodeBundle, browserFiles, sourceMaps }: Artifact): ArtifactUpload {
  const encoded = [...browserFiles].map(([name, content]) => [name, content.toString('base64')]);
  return {
    manifest,
    nodeBundle: nodeBundle.toString('base64'),
    browserFiles: Object.fromEntries(encoded),
    sourceMaps: sourceMaps?.toString('base64'),
  };
}

/** As many of these content files as one upload has room for. */
async function nextPart({ manifest, readContentFile }: Artifact, missing: string[]): Promise<Record<string, string>> {
  const part: Record<string, string> = {};
  let size = 0;
  for (const name of missing) {
    const content = await readContentFile?.(name);
    if (!content)
      throw new Error(
        `The build of ${manifest.name} lacks ${name}. Delete dist/packages/${manifest.name}, and try again.`,
      );
    size += content.length;
    if (size > maxContentFileBytes && size > content.length) break;
    part[name] = content.toString('base64');
  }
  return part;
}

/** The deploy API of the portal at that origin. A refusal is thrown as the server's own `ApiError`. */
export function deployClient(origin: string, token: string) {
  async function call<Answer>(path: string, body?: object): Promise<Answer> {
    const response = await fetch(`${origin}/api/deploy/${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
      redirect: 'error',
    }).catch((cause) => {
      throw new Error(`Cannot reach ${origin}`, { cause });
    });

    const answer = await response.json().catch(() => undefined);
    if (response.ok && answer) return answer;
    const {
      code = 'unknown',
      message = `${origin} answered ${response.status}, and not as a portal does`,
    }: Partial<ErrorBody> = answer ?? {};
    throw new ApiError(response.status, code, message);
  }

  async function upload(artifact: Artifact): Promise<void> {
    const send = async (contentFiles?: Record<string, string>) =>
      (await call<Partial<UploadReceipt>>('artifacts', { ...toUpload(artifact), contentFiles })).missingFiles ?? [];

    let missing = await send().catch((error) => {
      // An older server cannot even read the manifest, and so cannot say what it lacks.
      const isTooOld =
        error instanceof ApiError && error.code === 'invalidInput' && needsContentFiles(artifact.manifest);
      throw isTooOld
        ? new Error(`Articles need a server with API level ${contentApiLevel}. Update it, if it is older`, {
            cause: error,
          })
        : error;
    });
    while (missing.length > 0) {
      const left = await send(await nextPart(artifact, missing));
      if (left.length >= missing.length) throw new Error(`${origin} did not keep ${missing[0]}.`);
      missing = left;
    }
  }

  return {
    origin,
    // The server may be older than this program, and leave out what came later.
    overview: async () => ({ ...laterInOverview, ...(await call<ReleaseOverview>('releases')) }),
    upload,
    preview: async (request: NewPreview) => ({
      ...laterInPreview,
      ...(await call<CreatedPreview>('previews', request)),
    }),
    switchTo: (id: string, action: 'release' | 'promote', actor: string) =>
      call<SiteChange>(`previews/${id}/switch`, { action, actor }),
    rollBack: (packageName: string, actor: string) => call<SiteChange>('rollback', { package: packageName, actor }),
  };
}
