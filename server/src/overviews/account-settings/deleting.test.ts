import { describe, expect, it } from 'vitest';
import { existingTables, untyped } from '../../operations/backup/schema.ts';
import { book, consult, slotsAhead } from '../../testing/sample-bookings.ts';
import { shopOrder } from '../../testing/sample-requests.ts';
import { anasRequest, askForSupport, filesOnDisk, pdf, postForm } from '../../testing/support-forms.ts';
import { createTestOffice } from '../../testing/test-office.ts';
import { outcome } from '../../testing/visitor.ts';

const key = { 'idempotency-key': 'a' };

/** Every row of every table in which the spam shows. All its names, addresses and words hold `spam`. */
async function spamIn({ database }) {
  const tables = await existingTables(database);
  const rows = await Promise.all(tables.map((table) => untyped(database).selectFrom(table).selectAll().execute()));
  return rows.flat().filter((row) => Object.values(row).some((value) => /\bspam/i.test(String(value))));
}

describe.each([
  ['with its mail unsent', (database) => database.updateTable('outbox').set({ lastError: 'Try later' }).execute()],
  ['with its mail sent', (database) => database.updateTable('outbox').set({ status: 'sent', content: null }).execute()],
  ['with unsent mail from release 0.1.0', (database) => database.deleteFrom('mailTopics').execute()],
  [
    'with sent mail from release 0.1.0',
    async (database) => {
      await database.deleteFrom('mailTopics').execute();
      await database.updateTable('outbox').set({ status: 'sent', content: null }).execute();
    },
  ],
])('deleting spam %s', (_state, settleMail) => {
  async function officeWithOtherMail() {
    const test = await createTestOffice();
    await test.client.post('/orders', shopOrder);
    const ownMail = await test.site.rows('outbox');

    async function expectErasedBy(path, action) {
      await settleMail(test.site.database);
      const stuck = (await test.office.read('mail')).stuck.find(({ recipient }) => recipient.startsWith('spam'));
      if (stuck) await test.office.post(`mail/${stuck.id}/retry`);
      expect(await spamIn(test.site)).not.toEqual([]);

      expect(await test.office.remove(path)).toBe('200');

      expect(await spamIn(test.site)).toEqual([]);
      const ids = (rows) => rows.map(({ id }) => id).sort();
      expect(ids(await test.site.rows('outbox'))).toEqual(ids(ownMail));
      expect((await test.office.read('audit?apiLevel=7'))[0]).toMatchObject({ action, actorEmail: 'max@agency.test' });
      expect(await test.auditedActions()).not.toContain(action);
      expect(await test.office.remove(path)).toBe('404 notFound');
    }
    return { ...test, expectErasedBy };
  }

  it('erases an enquiry with its replies and its earlier address', async () => {
    const { site, office, expectErasedBy } = await officeWithOtherMail();
    await site.visitor().enquire({ firstName: 'Spam', email: 'spam@example.com', message: 'Buy spam' }, key);
    const [{ id }] = await office.read('enquiries');
    await office.post(`enquiries/${id}/replies`, { message: 'No spam, please' });
    await office.patch(`enquiries/${id}`, { email: 'spam2@example.com' });

    await expectErasedBy(`enquiries/${id}`, 'enquiryDeleted');
  });

  it('erases a cancelled consultation', async () => {
    const { site, office, expectErasedBy } = await officeWithOtherMail();
    const guest = { name: 'Spam King', email: 'spam@example.com', message: 'Buy spam' };
    await consult(site.visitor(), slotsAhead(site, 1)[0], guest, key);
    const [{ id }] = await office.read('meetings');
    await office.post(`meetings/${id}/cancel`, { reason: 'It is spam' });

    await expectErasedBy(`meetings/${id}`, 'consultationDeleted');
  });

  it('erases a support request with its notes and files', async () => {
    const { site, client, founder, office, expectErasedBy } = await officeWithOtherMail();
    const form = { fields: { ...anasRequest, subject: 'Spam offer' }, files: [pdf('spam.pdf')], headers: key };
    const { id } = (await askForSupport(client, form)).json();
    await postForm(founder, `/api/staff/support-requests/${id}/messages`, form);
    await office.post(`support-requests/${id}/notes`, { message: 'It is spam' });

    await expectErasedBy(`support-requests/${id}`, 'supportDeleted');
    expect(await filesOnDisk(site)).toEqual([]);
  });

  it('erases an account with its orders, meetings, requests and files, and mails nobody', async () => {
    const { site, office, expectErasedBy } = await officeWithOtherMail();
    const spammer = site.visitor();
    await spammer.register({ firstName: 'Spam', username: 'spam', email: 'spam@example.com' });
    await spammer.logIn({ email: 'spam@example.com' });
    await spammer.post('/orders', { ...shopOrder, title: 'Spam shop' }, key);
    await book(spammer, slotsAhead(site, 1)[0], { title: 'Spam talk' }, key);
    const request = (await askForSupport(spammer, { files: [pdf('spam.pdf')], headers: key })).json();
    await office.patch(`support-requests/${request.id}`, { status: 'closed' });
    const { id } = (await spammer.get('/auth/me')).json();

    await expectErasedBy(`clients/${id}`, 'clientDeleted');
    expect(await filesOnDisk(site)).toEqual([]);
    expect(outcome(await spammer.get('/auth/me'))).toBe('401 unauthorized');
  });
});

describe('deleting', () => {
  it("frees a consultation's slot, and leaves a client's meeting alone", async () => {
    const { site, client, office } = await createTestOffice();
    const [startTime] = slotsAhead(site, 1);
    await consult(site.visitor(), startTime);

    await office.remove(`meetings/${(await office.read('meetings'))[0].id}`);

    const booked = await book(client, startTime);
    expect([outcome(booked), await office.remove(`meetings/${booked.json().id}`)]).toEqual(['200', '404 notFound']);
  });

  it("keeps other people's unsent mail from release 0.1.0, though the account has their address", async () => {
    const { site, client, office } = await createTestOffice();
    await client.post('/orders', shopOrder);
    await site.database.deleteFrom('mailTopics').execute();
    const ids = async () => (await site.rows('outbox')).map(({ id }) => id).sort();
    const othersMail = await ids();
    site.passTime(60_000);
    const spammer = site.visitor();
    await spammer.register({ username: 'spam', email: 'hello@example.com' });
    await spammer.logIn({ email: 'hello@example.com' });

    expect(await office.remove(`clients/${(await spammer.get('/auth/me')).json().id}`)).toBe('200');

    expect(await ids()).toEqual(othersMail);
  });

  it("spares a founder's account and one whose work runs, and keeps the orders that were worked on", async () => {
    const { client, clientId, founder, office } = await createTestOffice();
    await client.post('/orders', shopOrder);
    await office.patch('orders/ORD-1001', { status: 'inProgress' });

    expect(await office.remove(`clients/${(await founder.get('/auth/me')).json().id}`)).toBe('404 notFound');
    expect(await office.remove(`clients/${clientId}`)).toBe('409 ordersInProgress');

    await office.patch('orders/ORD-1001', { status: 'completed' });
    expect(await office.remove(`clients/${clientId}`)).toBe('200');
    expect(await office.read('orders')).toMatchObject([{ client: { name: 'Ana Example', email: '' } }]);
  });
});
