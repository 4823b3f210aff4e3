import { describe, expect, it } from 'vitest';
import { choosePassword, chosenPassword } from '../../testing/password-link.ts';
import { linkTo } from '../../testing/queued-mail.ts';
import { priced, shopOrder } from '../../testing/sample-requests.ts';
import { askForSupport } from '../../testing/support-forms.ts';
import { createTestOffice } from '../../testing/test-office.ts';
import { ana, outcome } from '../../testing/visitor.ts';

describe('the audit trail', () => {
  it('keeps the order of changes made within one millisecond, and holds none that was refused', async () => {
    const { office, client, readInPages } = await createTestOffice();
    await client.post('/orders', shopOrder);
    await office.patch('orders/ORD-1001', { status: 'inProgress' });
    const titles = [...'abcdefghijk'];

    for (const title of titles) await office.post('orders/ORD-1001/steps', { title });
    await office.patch('orders/ORD-1001', { status: 'pending' });

    expect((await readInPages('audit?')).map(({ label }) => label).reverse()).toEqual([shopOrder.title, ...titles]);
  });

  it("keeps its entries when a client leaves, without the client's words and addresses", async () => {
    const { site, office, client, clientId, auditedActions, takeMail } = await createTestOffice();
    await client.post('/orders', shopOrder);
    await client.post('/orders', { category: 'pentest', ...priced('network') });
    await client.post('/api/orders/ORD-1002/authorisation', { targets: 'a.example.com', confirmed: true });
    const { id } = (await askForSupport(client)).json();
    await office.post(`support-requests/${id}/notes`, { message: 'A note' });
    for (const status of ['inProgress', 'completed']) await office.patch('orders/ORD-1001', { status });
    await site.database.updateTable('outbox').set({ lastError: 'No such mailbox' }).execute();
    const mail = (await office.read('mail')).stuck.find(({ recipient }) => recipient === ana.email);
    await office.remove(`mail/${mail.id}`);
    await office.patch(`clients/${clientId}`, { email: 'right@example.com' });
    await choosePassword(client, linkTo('/reset-password', await takeMail()));
    await client.logIn({ email: 'right@example.com', password: chosenPassword });
    const actions = await auditedActions();

    expect(outcome(await client.post('/api/account/close', { currentPassword: chosenPassword }))).toBe('200');

    expect(await auditedActions()).toEqual(actions);
    expect(JSON.stringify(await office.read('audit'))).not.toMatch(/Ana|@example|shop|basket/);
    for (const table of ['supportNotes', 'orderAuthorisations']) expect(await site.rows(table)).toEqual([]);
    expect(await office.read('clients?search=right')).toEqual([]);
    expect(await office.read('clients?search=ana')).toMatchObject([{ status: 'closed', email: '' }]);
    expect(await office.patch(`clients/${clientId}`, { isDisabled: true })).toBe('409 accountClosed');
    expect(await office.post('orders/ORD-1001/news', { title: 'Hello' })).toBe('409 accountClosed');
  });
});
