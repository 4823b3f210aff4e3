import { describe, expect, it } from 'vitest';
import { signedIn } from '../../identity/writes/callers.ts';
import { writer } from '../../identity/writes/write.ts';
import { dayMs } from '../../platform/time/clock.ts';
import { takeQueuedMail } from '../../testing/queued-mail.ts';
import { shopOrder } from '../../testing/sample-requests.ts';
import { anasRequest, askForSupport, filesOnDisk, pdf } from '../../testing/support-forms.ts';
import { createTestApp } from '../../testing/test-app.ts';
import { ana, outcome } from '../../testing/visitor.ts';
import { closeAccount } from './close-account.ts';

async function bookMeeting(site, client) {
  const month = new Date(site.clock().getTime() + 45 * dayMs).toISOString().slice(0, 7);
  const slots = (await client.get(`/api/meetings/slots?month=${month}`)).json();
  const { startTime } = slots.find(({ available }) => available);
  const meeting = { type: 'consultation', mode: 'online', title: 'Kick-off', startTime, timezone: 'Europe/Sofia' };
  return (await client.post('/api/meetings', meeting, { 'idempotency-key': startTime })).json();
}

/** The route's transaction alone, as after its checks have passed. */
async function closingTransaction(site) {
  const [[user], [{ id: sessionId }]] = [await site.rows('users'), await site.rows('sessions')];
  return () =>
    writer(site)(signedIn({ user, sessionId }), (transaction, act) => closeAccount(transaction, site.features, act));
}

async function busyClient() {
  const site = await createTestApp();
  const client = await site.signedInClient();
  await client.post('/orders', shopOrder);
  await bookMeeting(site, client);
  await askForSupport(client, { fields: { ...anasRequest, orderNumber: 'ORD-1001' }, files: [pdf()] });
  await takeQueuedMail(site);

  return {
    site,
    client,
    close: async () => outcome(await client.post('/api/account/close', { currentPassword: ana.password })),
    startOrder: (status) =>
      site.database.updateTable('orders').set({ status, startedAt: site.clock().toISOString() }).execute(),
  };
}

describe('the export', () => {
  it("holds everything of the account, and no hash, enquiry or other client's record", async () => {
    const { site, client } = await busyClient();
    await client.delete(`/api/meetings/${(await bookMeeting(site, client)).id}`);
    await client.enquire();
    await askForSupport(await site.signedInClient('ben'));

    const response = await client.get('/api/account/export');

    expect(response.headers['content-disposition']).toMatch(/^attachment; filename="account.json"/);
    expect(response.json()).toMatchObject({
      profile: { email: ana.email, username: ana.username },
      sessions: [{ isCurrent: true }],
      orders: [{ orderNumber: 'ORD-1001', progress: [], news: [] }],
      meetings: [{ status: 'scheduled' }, { status: 'cancelled' }],
      supportRequests: [{ messages: [{ attachments: [{ name: 'offer.pdf', url: expect.any(String) }] }] }],
    });
    expect(response.body).not.toMatch(/hash|argon2|by spring/i);
  });
});

describe('closing an account', () => {
  it('cancels its orders and meetings with their mails, and deletes everything', async () => {
    const { site, client, close } = await busyClient();

    expect(await close()).toBe('200');

    expect(client.cookies).toEqual({});
    for (const table of ['users', 'sessions', 'orders', 'meetings', 'supportMessages', 'idempotencyKeys']) {
      expect(await site.rows(table)).toEqual([]);
    }
    expect(await filesOnDisk(site)).toEqual([]);
    const toAna = (await takeQueuedMail(site)).filter(({ to }) => to === ana.email);
    expect(toAna.map(({ body }) => body.heading).sort()).toEqual([
      'Order ORD-1001 is cancelled',
      'The meeting is cancelled',
      'Your account is closed',
    ]);
  });

  it('keeps only the name and the orders that were worked on, and frees address and username', async () => {
    const { site, client, close, startOrder } = await busyClient();
    await startOrder('completed');
    await client.post('/orders', shopOrder);

    expect(await close()).toBe('200');

    expect(await site.rows('orders')).toMatchObject([{ number: 1001 }]);
    expect(await site.rows('users')).toMatchObject([
      { lastName: ana.lastName, email: '', username: '', passwordHash: null },
    ]);
    for (const table of ['sessions', 'meetings', 'supportRequests']) expect(await site.rows(table)).toEqual([]);
    expect((await (await site.signedInClient()).get('/orders')).json()).toEqual([]);
  });

  it("leaves another client's files alone", async () => {
    const { site, close } = await busyClient();
    const ben = await site.signedInClient('ben');
    const { attachments } = (await askForSupport(ben, { files: [pdf()] })).json();

    await close();

    expect(outcome(await ben.get(attachments[0].url))).toBe('200');
  });

  it('is refused, changing nothing, while an order is in progress', async () => {
    const { site, client, close, startOrder } = await busyClient();
    await startOrder('inProgress');

    expect(await close()).toBe('409 ordersInProgress');

    expect((await client.get('/api/meetings')).json()).toHaveLength(1);
    expect(await filesOnDisk(site)).toHaveLength(1);
  });

  it('is refused when work has started, or the session has ended, since the call was let in', async () => {
    const { site, client, startOrder } = await busyClient();
    const close = await closingTransaction(site);

    await startOrder('inProgress');
    await expect(close()).rejects.toMatchObject({ code: 'ordersInProgress' });

    await startOrder('completed');
    await client.post('/auth/logout');
    await expect(close()).rejects.toMatchObject({ code: 'unauthorized' });
  });

  it('leaves its files to the clean-up, should the process die before removing them', async () => {
    const { site } = await busyClient();
    const close = await closingTransaction(site);

    const [{ id }] = await site.rows('supportAttachments');
    const removing = new Promise((resolve) => {
      site.files.remove = () => {
        resolve();
        return new Promise(() => {});
      };
    });

    close();
    await removing;

    expect(await site.rows('users')).toEqual([]);
    expect(await site.rows('pendingUploads')).toMatchObject([{ id }]);
  });

  it('is refused to staff', async () => {
    const founder = await (await createTestApp()).signedInFounder();

    expect(outcome(await founder.post('/api/account/close', { currentPassword: ana.password }))).toBe(
      '403 staffAccount',
    );
  });
});
