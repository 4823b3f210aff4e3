import { stat } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { refuseNewerData } from '../../platform/database/migrate.ts';
import type { Migration } from '../../platform/database/migrations/migration.ts';
import type { CarriedSecret } from './carried-secret.ts';
import {
  type BackupManifest,
  backupManifest,
  entryNames,
  fileKeyOf,
  formatMark,
  formatVersion,
  tableOf,
} from './format.ts';
import { readArchive } from './read-archive.ts';
import { type Schema, schemaAfter } from './schema.ts';

export interface VerifiedBackup {
  file: string;
  createdAt: string;
  schema: Schema;
  secret: CarriedSecret;
  checksums: string;
}

class NewerFormat extends Error {}

/** Reads the whole file, and changes nothing. */
export async function verifyBackup(file: string, migrations: Migration[]): Promise<VerifiedBackup> {
  const { manifest, generated, names, checksums } = await readContents(file);
  refuseNewerData(manifest.migrations, migrations);

  const schema = await schemaAfter(manifest.migrations, migrations);
  const stray = names.find((name) => !fileKeyOf(name) && !schema.tables.includes(tableOf(name) ?? ''));
  if (stray) throw new Error(`the file is damaged: ${stray} does not belong in a backup`);

  const secret = { generated, fingerprint: manifest.secretFingerprint };
  return { file, createdAt: manifest.createdAt, schema, secret, checksums };
}

/** For the passes that follow the check. It fails at its end if the file is no longer the one that was checked. */
export async function readVerified({ file, checksums }: VerifiedBackup, visit: Parameters<typeof readArchive>[1]) {
  if ((await readArchive(file, visit)) !== checksums) throw new Error('the file has changed since it was checked');
}

async function readContents(file: string) {
  // A pipe could be read only once.
  if (!(await stat(file)).isFile()) throw new Error('that is not a file');

  let manifest: BackupManifest | undefined;
  let generated: string | undefined;
  const names: string[] = [];

  try {
    const checksums = await readArchive(file, async (name, content) => {
      if (!manifest) manifest = await readManifest(name, content);
      else if (name === entryNames.secret) generated = await text(content);
      else names.push(name);
    });
    if (!manifest) throw new Error('it is empty');
    return { manifest, generated, names, checksums };
  } catch (cause) {
    if (cause instanceof NewerFormat || (cause instanceof Error && 'syscall' in cause)) throw cause;
    throw new Error(manifest ? 'the file is damaged' : 'the file is damaged, or is not a portal backup', { cause });
  }
}

async function readManifest(name: string, content: AsyncIterable<Buffer>): Promise<BackupManifest> {
  if (name !== entryNames.manifest) throw new Error(`it does not begin with ${entryNames.manifest}`);
  const json: unknown = JSON.parse(await text(content));

  const version = formatMark.safeParse(json).data?.version;
  if (version && version > formatVersion) {
    throw new NewerFormat(`it was made by a newer release (format ${version}); run that release or a later one`);
  }
  const manifest = backupManifest.safeParse(json);
  if (!manifest.success) throw new Error(`its ${entryNames.manifest} is not a portal's`);
  return manifest.data;
}
