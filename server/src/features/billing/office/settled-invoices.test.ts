import { apiLevel } from '@brace/contract';
import { describe, expect, it } from 'vitest';
import { isPostgres } from '../../../platform/database/migrate.ts';
import { seedSettledInvoices } from '../../../testing/seed-invoices.ts';
import { plansOf, statementsOf } from '../../../testing/statements.ts';
import { runJobs } from '../../../testing/test-company.ts';
import { createTestOffice } from '../../../testing/test-office.ts';

describe('settled invoices', () => {
  it('are counted as received, and as nothing else', async () => {
    const { site, office } = await createTestOffice();
    await seedSettledInvoices(site.database, 10, site.clock());

    const { outstanding, received } = await office.read('money');

    expect(outstanding).toEqual({ cents: 0, count: 0 });
    expect(received.map(({ count }) => count)).toEqual([0, 1, 2, 1, 1, 1, 1, 1, 1, 1, 0, 0]);
    expect(received[2].cents).toBe(250_000);
  });

  it('are not read by the inbox, the Money tab or the jobs', async () => {
    const { site, office } = await createTestOffice();
    await seedSettledInvoices(site.database, 200, site.clock());
    const paths = [`inbox?apiLevel=${apiLevel}`, 'money', 'invoices?status=attention', 'invoices?status=paid&limit=2'];

    const statements = await statementsOf(site.database, async () => {
      for (const path of paths) await office.read(path);
      await runJobs(site);
    });

    // The sums of twelve months.
    expect(Math.max(...statements.map(({ rows }) => rows))).toBeLessThanOrEqual(12);
    const plans = await plansOf(site.database, statements);
    expect(plans).not.toMatch(/(^SCAN|Seq Scan on) (invoices|transfers|offers|orders|retainer_months|time_entries)\b/m);
    if (!isPostgres(site.database)) expect(plans).toContain('INDEX transfers_by_month');
  });
});
