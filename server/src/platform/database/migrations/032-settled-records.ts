import type { Migration } from './migration.ts';

/** With these, the office and the jobs do not read through years of settled business. */
export const settledRecords: Migration = {
  name: '032-settled-records',
  statements: [
    'create index invoices_by_status_and_position on invoices (status, position)',
    'create index transfers_by_month on transfers (substr(paid_on, 1, 7), kind, state, amount_cents, paid_on)',
    'create index offers_by_status on offers (status, number)',
    // Deleting an order looks for the rows that refer to it.
    'create index offers_by_site on offers (site_id) where site_id is not null',
  ],
};
