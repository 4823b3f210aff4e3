import { sql } from 'kysely';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createTestLocation } from '../../../testing/test-database.ts';
import { migrate } from '../migrate.ts';
import { connectDatabase } from '../open-database.ts';
import { mailExpiry } from './013-mail-expiry.ts';
import { migrations } from './index.ts';

const queuedAt = '2027-03-01T10:00:00.000Z';

const earlierMail = {
  code: ['pending', { facts: [{ label: 'Code', value: '012345' }] }],
  invitation: ['failed', { button: { path: '/reset-password?email=ana%40example.com&code=012345&lang=de' } }],
  receipt: ['pending', { facts: [{ label: 'Subject', value: '012345' }], button: { path: '/dashboard' } }],
};

describe('upgrading to mail that expires', () => {
  it('gives the unsent codes and invitations their end, and no other mail', async () => {
    const database = await connectDatabase(await createTestLocation());
    onTestFinished(() => database.destroy());
    await migrate(database, migrations.slice(0, migrations.indexOf(mailExpiry)));
    for (const [id, [status, body]] of Object.entries(earlierMail)) {
      await sql`insert into outbox (id, recipient, subject, content, status, attempts, created_at)
        values (${id}, '', '', ${JSON.stringify({ body })}, ${status}, 1, ${queuedAt})`.execute(database);
    }

    await migrate(database, migrations);

    expect(await database.selectFrom('outbox').select(['id', 'expiresAt']).orderBy('id').execute()).toEqual([
      { id: 'code', expiresAt: '2027-03-01T10:10:00.000Z' },
      { id: 'invitation', expiresAt: '2027-03-08T10:00:00.000Z' },
      { id: 'receipt', expiresAt: null },
    ]);
  });
});
