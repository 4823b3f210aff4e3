import assert from 'node:assert/strict';
import { existingTables, untyped } from '../../../server/src/operations/backup/schema.ts';

/** The values that some row must have, by table and column. */
const kinds = {
  'users.role': 'staff client',
  'users.company_role': 'owner technical billing',
  'outbox.status': 'pending sent failed',
  'enquiries.status': 'open answered closed',
  'meetings.status': 'scheduled cancelled',
  'support_requests.status': 'open answered closed',
  'orders.category': 'web-dev pentest support',
  'orders.status': 'pending inProgress completed cancelled',
  'order_steps.status': 'notStarted inProgress completed',
  'waiting_conversations.reason': 'message objection secret',
  'secret_events.event': 'shared revealed erased',
  'deliveries.status': 'open accepted objected replaced withdrawn',
  'deliveries.acceptance_way': 'client silence completion',
  'offers.status': 'open accepted declined withdrawn replaced',
  'invoices.status': 'draft open paid credited',
  'invoices.kind': 'deposit balance change retainer emergency other',
  'transfers.kind': 'payment refund',
  'transfers.method': 'manual stripe',
  'transfers.state': 'done pending failed reversed',
  'checkouts.state': 'open awaitingDebit ended',
  'time_entries.cover': 'warranty included retainer emergency goodwill',
  'findings.severity': 'critical high medium low info',
  'findings.state': 'draft open readyForRetest riskAccepted fixed',
  'finding_events.kind': 'readyForRetest riskAccepted fixed notFixed',
  'test_files.kind': 'report letter',
  'reply_tokens.kind': 'enquiry support order',
  'held_mails.reason': 'otherSender empty filesLeftOut bounced',
};

/** Fails while a table is empty, or lacks one of its kinds of row. */
export async function requireEveryKind(database) {
  const rowsOf = (table) => untyped(database).selectFrom(table).selectAll().execute();
  const missing = [];

  for (const table of await existingTables(database)) {
    if ((await rowsOf(table)).length === 0) missing.push(table);
  }
  for (const [name, values] of Object.entries(kinds)) {
    const [table, column] = name.split('.');
    const stored = (await rowsOf(table)).map((row) => row[column]);
    missing.push(
      ...values
        .split(' ')
        .filter((value) => !stored.includes(value))
        .map((value) => `${name} = ${value}`),
    );
  }
  assert.deepEqual(missing, [], `These need a row from a file in records/: ${missing.join(', ')}`);
}
