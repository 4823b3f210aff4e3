import { createHash, randomUUID } from 'node:crypto';
import { describe, expect, it, onTestFinished } from 'vitest';
import { hashPassword } from '../../../identity/accounts/passwords.ts';
import { hashCode } from '../../../identity/password-reset/reset-records.ts';
import { choosePassword } from '../../../testing/password-link.ts';
import { takeQueuedMail } from '../../../testing/queued-mail.ts';
import { book, checkIn } from '../../../testing/sample-bookings.ts';
import { createTestApp } from '../../../testing/test-app.ts';
import { readAs, runJobs } from '../../../testing/test-company.ts';
import { createTestLocation } from '../../../testing/test-database.ts';
import { mondayMorning, officeOf } from '../../../testing/test-office.ts';
import { ana, outcome } from '../../../testing/visitor.ts';
import { foldCase } from '../../text/address-key.ts';
import { dayMs } from '../../time/clock.ts';
import { migrate } from '../migrate.ts';
import { connectDatabase } from '../open-database.ts';
import { migrations } from './index.ts';

const releasedMigrations = migrations.slice(0, 12);
const createdAt = mondayMorning;
const sha256 = (text) => createHash('sha256').update(text).digest('hex');

/** Stores rows as release 0.1.0 did. `upgrade` then gives today's site on them. */
async function releasedDatabase() {
  const database = await connectDatabase(await createTestLocation());
  onTestFinished(() => database.destroy());
  await migrate(database, releasedMigrations);
  const site = await createTestApp({ database });
  site.passTime(Date.parse(mondayMorning) - site.clock().getTime());
  const insert = (table, row) => database.insertInto(table).values(row).execute();
  const passwordHash = await hashPassword(ana.password);

  async function addAccount(email) {
    const id = randomUUID();
    const names = { firstName: 'A', lastName: 'B', username: id, usernameKey: id, email, emailKey: foldCase(email) };
    await insert('users', { ...names, id, passwordHash, role: 'client', language: 'en', createdAt });
    return id;
  }

  async function addAuditEntry(sequence, entry) {
    const blank = { actorName: '', actorEmail: '', subjectId: '', label: '', oldValue: '', newValue: '' };
    await insert('auditEntries', { ...blank, sequence, createdAt, ...entry });
  }

  async function logIn(email) {
    const visitor = site.visitor();
    await visitor.logIn({ email });
    return visitor;
  }
  return {
    site,
    insert,
    addAccount,
    addAuditEntry,
    logIn,
    upgrade: () => migrate(database, migrations, 'America/New_York'),
  };
}

describe("release 0.1.0's accounts", () => {
  const emails = [
    ...['lena@müller.example', 'lena@xn--mller-kva.example', 'tom@example.com', '\u200btom@example.com'],
    ...['straße@xn--bcher-kva.example', 'strasse@bücher.example', 'mira..holt@example.com', 'ida@-a.123'],
  ];

  it('all stay, confirmed, each under its own spelling and with its open code', async () => {
    const { site, insert, addAccount, logIn, upgrade } = await releasedDatabase();
    for (const email of emails) {
      const codeHash = hashCode(site.appSecret, await addAccount(email), '123456');
      await insert('passwordResets', {
        addressKey: sha256(foldCase(email)),
        codeHash,
        codeExpiresAt: '2027-03-08T00:00:00.000Z',
      });
    }

    await upgrade();

    for (const email of emails) {
      const client = await logIn(email);
      expect(outcome(await client.patch('/api/account', { firstName: 'New' }))).toBe('200');
      expect((await client.get('/auth/me')).json()).toMatchObject({ email, isEmailConfirmed: true });
      expect(await choosePassword(client, `/?${new URLSearchParams({ email, code: '123456' })}`), email).toBe('200');
    }
  });

  it('keep an address taken while either spelling has it, and can ask for a code', async () => {
    const { site, addAccount, logIn, upgrade } = await releasedDatabase();
    const [unicode, punycode] = emails;
    for (const email of [unicode, punycode, 'mira..holt@example.com']) await addAccount(email);
    await upgrade();
    const visitor = site.visitor();

    await (await logIn(punycode)).post('/api/account/close', { currentPassword: ana.password });
    await takeQueuedMail(site);

    expect(outcome(await visitor.register({ email: punycode }))).toBe('409 emailTaken');
    for (const email of [punycode, 'mira..holt@example.com']) {
      await visitor.post('/auth/forgot-password', { email, recaptchaToken: await visitor.botToken('forgot_password') });
    }
    expect((await takeQueuedMail(site)).map(({ to }) => to).sort()).toEqual([unicode, 'mira..holt@example.com']);
  });
});

describe("release 0.1.0's meetings", () => {
  it('are confirmed by their keys only if they stand, and show when the agency has cancelled them', async () => {
    const { insert, addAccount, addAuditEntry, logIn, upgrade } = await releasedDatabase();
    const userId = await addAccount(ana.email);
    const meetings = ['scheduled', 'cancelled'].map((status, index) => {
      const [startTime, endTime] = [14, 15].map((hour) => `2027-03-0${3 + index}T${hour}:00:00.000Z`);
      const { type, mode, title, timezone } = checkIn;
      const body = { startTime, timezone, type, mode, title, description: '', location: '' };
      return { body, row: { ...body, id: randomUUID(), userId, endTime, status, sequence: 0, createdAt } };
    });
    for (const { body, row } of meetings) {
      await insert('meetings', row);
      const stored = {
        requestHash: sha256(JSON.stringify(body)),
        answer: JSON.stringify({ ...row, status: 'scheduled' }),
      };
      await insert('idempotencyKeys', { ...stored, scope: `meetings ${userId}`, key: row.status, createdAt });
    }
    const [standing, withdrawn] = meetings.map(({ row }) => row);
    await addAuditEntry(1, { action: 'meetingCancelled', subjectKind: 'meeting', subjectId: withdrawn.id });

    await upgrade();

    const client = await logIn(ana.email);
    const repeat = async ({ startTime, status }) =>
      (await book(client, startTime, {}, { 'idempotency-key': status })).json().id;
    expect((await client.get('/api/meetings?include=cancelled')).json()).toMatchObject([
      { id: standing.id },
      { id: withdrawn.id },
    ]);
    expect(await repeat(standing)).toBe(standing.id);
    await client.delete(`/api/meetings/${standing.id}`);
    const ids = [await repeat(standing), await repeat(withdrawn)];
    expect((await client.get('/api/meetings')).json().map(({ id }) => id)).toEqual(ids);
  });
});

describe("release 0.1.0's replies to enquiries", () => {
  it('show what became of their mail', async () => {
    const { site, insert, addAuditEntry, upgrade } = await releasedDatabase();
    const fates = { sent: 'sent', pending: 'waiting', failed: 'failed', discarded: 'failed' };
    const ids = {};
    for (const status of Object.keys(fates)) {
      const [id, email] = [randomUUID(), `${status}@example.com`];
      const details = { firstName: 'A', lastName: 'B', phone: '', company: '', serviceType: 'other', language: 'en' };
      await insert('enquiries', { ...details, id, email, message: 'Hello', status: 'answered', createdAt });
      await insert('enquiryReplies', { id, subjectId: id, position: 0, authorName: 'Max', message: 'Hi', createdAt });
      if (status === 'discarded')
        await addAuditEntry(1, { action: 'mailDiscarded', subjectKind: 'mail', label: email });
      else await insert('outbox', { id, recipient: email, subject: 'Our answer', status, attempts: 1, createdAt });
      ids[status] = id;
    }

    await upgrade();

    const office = officeOf(await site.signedInFounder());
    for (const [status, delivery] of Object.entries(fates)) {
      expect((await office.read(`enquiries/${ids[status]}`)).replies, status).toMatchObject([{ delivery }]);
    }
  });
});

describe("release 0.1.0's clients", () => {
  it('each own a company of one, with their orders and requests, and the cover that their orders have earned', async () => {
    const { site, insert, addAccount, logIn, upgrade } = await releasedDatabase();
    const [userId] = [await addAccount(ana.email), await addAccount('ben@example.com')];
    // Still 20 February in New York.
    const completedAt = '2027-02-21T02:00:00.000Z';
    const done = {
      userId,
      category: 'web-dev',
      title: 'Site',
      description: '',
      amountCents: 1,
      createdAt,
      updatedAt: createdAt,
    };
    const orders = [
      { tier: 'standard', status: 'completed', completedAt },
      { tier: 'premium', status: 'completed', completedAt },
      { tier: 'basic', status: 'completed', completedAt, isEarlierWork: 1 },
      { tier: 'basic', status: 'cancelled' },
    ];
    for (const [index, order] of orders.entries())
      await insert('orders', { ...done, ...order, id: randomUUID(), number: 1001 + index });
    const id = randomUUID();
    const request = { subject: 'Help', category: 'general', priority: 'low', status: 'answered' };
    await insert('supportRequests', { ...request, id, userId, createdAt, updatedAt: createdAt });
    for (const [position, author] of ['client', 'staff'].entries()) {
      await insert('supportMessages', {
        id: randomUUID(),
        requestId: id,
        position,
        author,
        authorName: 'A',
        message: 'Hi',
        createdAt,
      });
    }

    await upgrade();

    const [client, ben] = [await logIn(ana.email), await logIn('ben@example.com')];
    expect(await readAs(client, '/api/company')).toMatchObject({ name: '', members: [{ id: userId, role: 'owner' }] });
    const details = await Promise.all(orders.map((_order, index) => readAs(client, `/orders/ORD-${1001 + index}`)));
    expect(details.map(({ warrantyUntil, supportUntil }) => [warrantyUntil, supportUntil])).toEqual([
      ['2027-03-22', '2027-05-21'],
      ['2027-03-22', '2028-02-20'],
      [null, null],
      [null, null],
    ]);
    expect((await site.rows('orders')).every(({ endedAt }) => endedAt)).toBe(true);
    expect((await readAs(client, `/api/support-requests/${id}`)).messages).toMatchObject([
      { authorId: userId },
      { authorId: null },
    ]);
    expect([await readAs(client, '/api/waiting'), await readAs(ben, '/orders')]).toEqual([[], []]);
  });
});

describe("release 0.1.0's orders", () => {
  it('get no draft by themselves if they were started, since they may have been billed elsewhere', async () => {
    const { site, insert, addAccount, upgrade } = await releasedDatabase();
    const userId = await addAccount(ana.email);
    const website = {
      userId,
      category: 'web-dev',
      tier: 'basic',
      title: 'Site',
      description: '',
      amountCents: 250_000,
    };
    const states = [{ status: 'inProgress', startedAt: createdAt }, { status: 'pending' }];
    for (const [index, state] of states.entries()) {
      await insert('orders', {
        ...website,
        ...state,
        id: randomUUID(),
        number: 1001 + index,
        createdAt,
        updatedAt: createdAt,
      });
    }

    await upgrade();

    const office = officeOf(await site.signedInFounder());
    await office.patch('orders/ORD-1002', { status: 'inProgress' });
    for (const order of ['ORD-1001', 'ORD-1002']) {
      expect(await office.post(`orders/${order}/deliveries`, { title: 'Done', isFinal: true })).toBe('200');
    }
    expect(await office.read('invoices')).toMatchObject([{ orderNumber: 'ORD-1002', status: 'draft' }]);
    expect(await office.post('orders/ORD-1001/balance')).toBe('200');
  });
});

describe("release 0.1.0's support orders", () => {
  it('are billed from their next month if they run, never backwards, and not at all if they have ended', async () => {
    const { site, insert, addAccount, logIn, upgrade } = await releasedDatabase();
    const userId = await addAccount(ana.email);
    const support = {
      userId,
      category: 'support',
      tier: 'hours10',
      title: 'Care',
      description: '',
      amountCents: 80_000,
    };
    const times = { createdAt, updatedAt: createdAt, startedAt: '2026-05-15T16:00:00.000Z' };
    for (const [index, status] of ['inProgress', 'completed', 'cancelled'].entries()) {
      await insert('orders', { ...support, ...times, status, id: randomUUID(), number: 1001 + index });
    }

    await upgrade();
    await runJobs(site);

    const office = officeOf(await site.signedInFounder());
    const time = { orderNumber: 'ORD-1001', minutes: 660, note: 'Updates', cover: 'retainer' };
    expect(await office.post('time', time)).toBe('200');
    expect(await office.post('time', { ...time, workedOn: '2027-02-14' })).toBe('409 noRetainer');
    expect(await office.read('invoices')).toEqual([]);
    expect(await readAs(await logIn(ana.email), '/api/retainers')).toMatchObject([
      { orderNumber: 'ORD-1001', periodStart: '2027-02-15', usedMinutes: 660, renewsOn: '2027-03-15' },
    ]);

    site.passTime(14 * dayMs);
    await runJobs(site);

    // At the price at which it was ordered, with the extra hour that was logged since the upgrade.
    expect(await officeOf(await site.signedInFounder('Mia')).read('invoices')).toMatchObject([
      { orderNumber: 'ORD-1001', subject: 'Support, March 15, 2027 to April 14, 2027', totalCents: 88_000 },
    ]);
  });
});
