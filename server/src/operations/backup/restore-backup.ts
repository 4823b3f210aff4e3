import { Readable } from 'node:stream';
import { waitForOtherInstances } from '../../platform/database/migrate.ts';
import type { FileStore } from '../../platform/files/file-store.ts';
import { replaceGeneratedSecret } from '../../platform/settings/app-secret.ts';
import { secretWarning } from './carried-secret.ts';
import { fileKeyOf } from './format.ts';
import type { Place, Report } from './place.ts';
import { replaceRecords } from './replace-records.ts';
import { refuseToOverwrite } from './restore-guards.ts';
import { settleUnsentMail } from './restored-mail.ts';
import { readVerified, type VerifiedBackup } from './verify-backup.ts';

export interface RestoreOptions {
  force?: boolean;
  holdMail?: boolean;
}

export interface RestoreReport extends Report {
  unsentMails: number;
}

/**
 * The files go first, beside the old ones: a key that both have means the same file. Then one transaction
 * replaces the records. So until it commits, the old data is whole.
 */
export async function restoreBackup(
  { database, files, migrations, settings }: Place,
  backup: VerifiedBackup,
  { force = false, holdMail = false }: RestoreOptions = {},
): Promise<RestoreReport> {
  if (!force) await refuseToOverwrite(database, migrations);

  const warning = await secretWarning(backup.secret, settings, backup.file);
  const warnings = warning ? [warning] : [];
  const report = { createdAt: backup.createdAt, records: 0, files: 0, unsentMails: 0, warnings };

  async function restore(): Promise<void> {
    report.files = await addFiles(files, backup);
    await database.transaction().execute(async (transaction) => {
      await waitForOtherInstances(transaction);
      // Once more, since the files may have taken long.
      if (!force) await refuseToOverwrite(transaction, migrations);
      report.records = await replaceRecords(transaction, backup, migrations, settings.site.timeZone);
      report.unsentMails = await settleUnsentMail(transaction, { hold: holdMail });
    });
  }

  const { generated } = backup.secret;
  await (generated && !settings.appSecret ? replaceGeneratedSecret(settings.dataDir, generated, restore) : restore());
  return report;
}

/** Also writes those that are there already, which repairs a damaged one. */
async function addFiles(files: FileStore, backup: VerifiedBackup): Promise<number> {
  const earlier = new Set<string>();
  for await (const { key } of files.list('')) earlier.add(key);

  const written: string[] = [];
  try {
    await readVerified(backup, async (name, content) => {
      const key = fileKeyOf(name);
      if (!key) return;
      await files.write(key, Readable.from(content, { objectMode: false }));
      written.push(key);
    });
    return written.length;
  } catch (error) {
    // The disk may be full, and the old data needs the room. If removing fails too, the first cause is the one to tell.
    await removeAll(
      files,
      written.filter((key) => !earlier.has(key)),
    ).catch(() => {});
    throw error;
  }
}

async function removeAll(files: FileStore, keys: string[]): Promise<void> {
  for (const key of keys) await files.remove(key);
}
