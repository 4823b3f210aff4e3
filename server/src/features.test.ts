import { readdirSync, readFileSync } from 'node:fs';
import { auditActions } from '@brace/contract';
import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { features } from './features.ts';
import { findAccountByEmail } from './identity/accounts/accounts.ts';
import { anybody } from './identity/writes/callers.ts';
import { writer } from './identity/writes/write.ts';
import { eraseAccount } from './overviews/account-settings/erase-account.ts';
import { overviews } from './overviews/index.ts';
import { personalDataOf, uploadTablesOf } from './platform/feature.ts';
import { uploadKey } from './platform/uploads/stored-uploads.ts';
import { site as siteWing } from './site/index.ts';
import { createFurnishedSite } from './testing/every-route/furnished-site.ts';
import { takeQueuedMail } from './testing/queued-mail.ts';
import { createTestFolder, openTestDatabase } from './testing/test-database.ts';
import { contentOf } from './testing/test-place.ts';
import { ana } from './testing/visitor.ts';

const inCode = (table) => table.replace(/_(\w)/g, (_, letter) => letter.toUpperCase());

/** By a reference, also through other tables, or by a column's name, since some must outlive the account. */
async function tablesThatReferToUsers() {
  // SQLite on both runs: the migrations are the same, and it tells of its schema in one query.
  const database = await openTestDatabase({ dataDir: await createTestFolder() });
  const { rows: links } = await sql`
    select own.name as child, link."table" as parent from sqlite_master own, pragma_foreign_key_list(own.name) link
    union
    select own.name, 'users' from sqlite_master own, pragma_table_info(own.name) part
    where own.type = 'table' and (part.name glob '*user_id' or part.name glob '*client_id' or part.name glob '*account_id')
  `.execute(database);

  const tables = new Set(['users']);
  for (const table of tables) {
    for (const { child } of links.filter(({ parent }) => parent === table)) tables.add(child);
  }
  return [...tables].map(inCode);
}

async function eraseClient(site) {
  const client = await findAccountByEmail(site.database, ana.email);
  // Mail that is on its way outlives a closed account.
  await takeQueuedMail(site);
  await writer(site)(anybody, (transaction, act) => eraseAccount(transaction, features, client, act));
  return client;
}

const folders = readdirSync(new URL('features', import.meta.url));
const exportsOf = async (folder) => Object.values(await import(`./features/${folder}/index.ts`));

/** Without the wings' own entries in the list. */
function featuresInFolders() {
  return features.slice(features.indexOf(siteWing) + 1, features.indexOf(overviews));
}

describe('the list of features', () => {
  it('has every folder in features/', async () => {
    const source = readFileSync(new URL('features.ts', import.meta.url), 'utf8');

    for (const name of folders) {
      const exported = await exportsOf(name);
      // One that takes hooks is a function, which the list calls.
      const isListed = exported.some((value) => features.includes(value)) || source.includes(`\n  ${name}(`);
      expect(isListed, name).toBe(true);
    }
  });

  it("claims every table that refers to a user, each in one feature's personalData", async () => {
    const claimed = personalDataOf(features).flatMap(({ tables }) => tables);
    const referring = await tablesThatReferToUsers();

    expect(referring).toContain('supportAttachments');
    expect(claimed).toEqual(expect.arrayContaining(referring));
    expect(claimed).toEqual([...new Set(claimed)]);
  });

  it('is given a record for each table that a feature claims, and erases something of each', async () => {
    const { site } = await createFurnishedSite();
    const claims = personalDataOf(featuresInFolders()).map(({ tables }) => tables);
    const sizeOf = async (tables) => JSON.stringify(await Promise.all(tables.map(site.rows))).length;
    // A table that fails here needs a record in its feature's testing/valid-calls.ts.
    for (const table of claims.flat()) expect.soft(await site.rows(table), table).not.toEqual([]);
    const before = await Promise.all(claims.map(sizeOf));

    await eraseClient(site);

    expect(claims.length).toBeGreaterThan(2);
    for (const [index, tables] of claims.entries()) {
      expect(await sizeOf(tables), tables.join()).toBeLessThan(before[index]);
    }
  });

  it("leaves a client's address in no table but that of a started test's authority, and their id only where a name must stay", async () => {
    const { site } = await createFurnishedSite();

    const client = await eraseClient(site);

    const { records } = await contentOf(site);
    const tablesWith = (text) =>
      Object.keys(records)
        .filter((table) => records[table].join().includes(text))
        .map(inCode);
    const kept = personalDataOf(features).flatMap(({ tables, needsName }) => (needsName ? tables : []));
    expect(tablesWith(ana.email)).toEqual(['orderAuthorisations']);
    expect(await site.rows('orders')).not.toContainEqual(
      expect.objectContaining({ category: 'pentest', startedAt: null }),
    );
    // The counts of mail are gone within two days.
    expect(
      tablesWith(client.id)
        .filter((table) => !kept.includes(table))
        .sort(),
    ).toEqual(['auditEntries', 'mailCounts', 'users']);
  });

  it('names the table of every upload, and erases the files with their rows', async () => {
    const { site } = await createFurnishedSite();

    async function expectFilesToMatchRows() {
      const rows = (await Promise.all(uploadTablesOf(features).map(site.rows))).flat();
      const stored = Object.keys((await contentOf(site)).files).filter((key) => key.startsWith(uploadKey('')));
      expect(stored.sort()).toEqual(rows.map(({ id }) => uploadKey(id)).sort());
    }

    await expectFilesToMatchRows();
    await eraseClient(site);
    await expectFilesToMatchRows();
  });

  it('defines no audit action twice, and each one that the office has words for', () => {
    const actions = features.flatMap((feature) => Object.keys(feature.auditActions ?? {}));

    expect(actions).toEqual([...new Set(actions)]);
    expect(actions).toEqual(expect.arrayContaining(auditActions));
  });
});
