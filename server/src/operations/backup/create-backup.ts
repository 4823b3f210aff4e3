import { isDeepStrictEqual } from 'node:util';
import { appliedNames, refuseNewerData } from '../../platform/database/migrate.ts';
import { secretToCarry } from './carried-secret.ts';
import { copyNewFiles, fileNamedBy } from './copy-files.ts';
import { type BackupManifest, encodeRows, entryNames, formatName, formatVersion } from './format.ts';
import type { Place, Report } from './place.ts';
import { inSnapshot, readBatches } from './read-records.ts';
import { appliedMigrations, schemaAfter, tablesInUse } from './schema.ts';
import { writeWholeFile } from './whole-file.ts';
import { type ArchiveWriter, writeArchive } from './write-archive.ts';

export const noPortalData = () => new Error('there is no portal data; check DATA_DIR and DATABASE_URL');

/** Only reads the place, and holds up none of its writers. */
export async function createBackup(place: Place, file: string, { force = false } = {}): Promise<Report> {
  const { database, migrations, settings } = place;
  const applied = await appliedMigrations(database, migrations);
  refuseNewerData(applied, migrations);
  const schema = await schemaAfter(applied, migrations);
  if ((await tablesInUse(database, schema)).length === 0) throw noPortalData();

  const secret = await secretToCarry(settings);
  const manifest: BackupManifest = {
    format: formatName,
    version: formatVersion,
    createdAt: new Date().toISOString(),
    migrations: applied,
    secretFingerprint: secret.fingerprint,
  };
  const copied = new Set<string>();
  const tally: Tally = { records: 0, missingFiles: [] };

  async function fill(archive: ArchiveWriter): Promise<void> {
    await archive.addText(entryNames.manifest, `${JSON.stringify(manifest, null, 2)}\n`);
    if (secret.generated) await archive.addText(entryNames.secret, secret.generated);

    // A file is stored before its record, and removed after it. So copying on both sides of the snapshot's start
    // catches those that are added meanwhile, and those that are removed before a slow copy would reach them.
    await copyNewFiles(place, archive, copied);
    await inSnapshot(database, async (snapshot) => {
      if (!isDeepStrictEqual(await appliedNames(snapshot), applied)) throw new Error('it was upgraded meanwhile');
      await copyNewFiles(place, archive, copied);
      for (const table of schema.tables)
        await copyTable({ ...place, database: snapshot }, table, archive, copied, tally);
    });
  }

  await writeWholeFile(file, force, (draft) => writeArchive(draft, fill));
  return { createdAt: manifest.createdAt, records: tally.records, files: copied.size, warnings: warningsOf(tally) };
}

interface Tally {
  records: number;
  missingFiles: string[];
}

async function copyTable(place: Place, table: string, archive: ArchiveWriter, copied: Set<string>, tally: Tally) {
  let part = 0;
  for await (const rows of readBatches(place.database, table)) {
    part += 1;
    await archive.addText(entryNames.records(table, part), encodeRows(rows));

    const named = rows.flatMap((row) => fileNamedBy(place, table, row) ?? []);
    tally.missingFiles.push(...named.filter((key) => !copied.has(key)));
    tally.records += rows.length;
  }
}

function warningsOf({ missingFiles }: Tally): string[] {
  if (missingFiles.length === 0) return [];
  return [
    `The file store lacks ${missingFiles.length} of the files that the records name, such as ${missingFiles[0]}. ` +
      "Check that DATA_DIR and S3_URL are the server's.",
  ];
}
