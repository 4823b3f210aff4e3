import { readdirSync, readFileSync } from 'node:fs';
import { auditActions } from '@brace/contract';
import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { features } from './features.ts';
import { findAccountByEmail } from './identity/accounts/accounts.ts';
import { anybody } from './identity/writes/callers.ts';
import { writer } from './identity/writes/write.ts';
import { eraseAccount, personalDataOf } from './overviews/account-settings/erase-account.ts';
import { uploadTablesOf } from './platform/feature.ts';
import { uploadKey } from './platform/uploads/stored-uploads.ts';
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

describe('the list of features', () => {
  it('has every folder in features/', async () => {
    const source = readFileSync(new URL('features.ts', import.meta.url), 'utf8');

    for (const name of readdirSync(new URL('features', import.meta.url))) {
      const exported = Object.values(await import(`./features/${name}/index.ts`));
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

  it("leaves a client's address in no table once the account is erased, and their id only where a name must stay", async () => {
    const { site } = await createFurnishedSite();
    const client = await findAccountByEmail(site.database, ana.email);
    // Mail that is on its way outlives a closed account.
    await takeQueuedMail(site);

    await writer(site)(anybody, (transaction, act) => eraseAccount(transaction, features, client, act));

    const { records } = await contentOf(site);
    const tablesWith = (text) =>
      Object.keys(records)
        .filter((table) => records[table].join().includes(text))
        .map(inCode);
    const kept = personalDataOf(features).flatMap(({ tables, needsName }) => (needsName ? tables : []));
    expect(tablesWith(ana.email)).toEqual([]);
    // The counts of mail are gone within two days.
    expect(
      tablesWith(client.id)
        .filter((table) => !kept.includes(table))
        .sort(),
    ).toEqual(['auditEntries', 'mailCounts', 'users']);
  });

  it('names the table of every upload', async () => {
    const { site } = await createFurnishedSite();
    const rows = await Promise.all(uploadTablesOf(features).map(site.rows));
    const stored = Object.keys((await contentOf(site)).files).filter((key) => key.startsWith(uploadKey('')));

    expect(
      rows
        .flat()
        .map(({ id }) => uploadKey(id))
        .sort(),
    ).toEqual(stored.sort());
  });

  it('defines no audit action twice, and each one that the office has words for', () => {
    const actions = features.flatMap((feature) => Object.keys(feature.auditActions ?? {}));

    expect(actions).toEqual([...new Set(actions)]);
    expect(actions).toEqual(expect.arrayContaining(auditActions));
  });
});
