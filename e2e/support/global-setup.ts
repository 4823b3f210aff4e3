import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPortal } from './portal.ts';
import { sharePackages } from './published-files.ts';

/** One start from nothing compresses the build for every portal of the run. */
export default async function publishOnce() {
  // A run that a test has started uses those of the outer run.
  if (process.env.PUBLISHED_FILES) return undefined;
  const portal = await startPortal();

  const folder = await mkdtemp(join(tmpdir(), 'portal-published-'));
  process.env.PUBLISHED_FILES = folder;
  await sharePackages(portal.dataDir).finally(portal.stop);
  return () => rm(folder, { recursive: true });
}
