import { describe, expect, it } from 'vitest';
import { readAs } from '../../testing/test-company.ts';
import { contentOf } from '../../testing/test-place.ts';
import { ana, outcome } from '../../testing/visitor.ts';
import { billingAgency, sampleOffer } from './testing/billing-agency.ts';

/** Lea has accepted an offer, and so has a pending order with its deposit. */
async function withLea() {
  const agency = await billingAgency();
  const { token } = await agency.sendOffer();
  const lea = agency.site.visitor();
  await lea.post('/api/offers/accept', { token, name: 'Lea Lead', password: ana.password });
  await lea.logIn({ email: sampleOffer.email });

  const [deposit] = await agency.invoicesOn('ORD-1002');
  const close = async () =>
    outcome(await lea.post('/api/account/close', { currentPassword: ana.password, password: ana.password }));
  return { ...agency, lea, deposit, token, close };
}

describe('closing an account', () => {
  it('waits until neither side owes anything', async () => {
    const { lea, deposit, close, pay, post, office } = await withLea();
    expect(await close()).toBe('409 moneyOwed');
    expect(await office.remove(`clients/${deposit.clientId}`)).toBe('409 moneyOwed');

    await pay(deposit, deposit.totalCents);
    expect(await close()).toBe('409 moneyOwed');
    await lea.post('/api/orders/ORD-1002/cancel');
    expect(await close()).toBe('409 moneyOwed');

    await post(`invoices/${deposit.id}/refunds`, { amountCents: deposit.totalCents });
    expect(await close()).toBe('200');
  });

  it('waits while the balance of finished work is a draft', async () => {
    const { deposit, close, pay, office, invoicesOn } = await withLea();
    await pay(deposit, deposit.totalCents);
    for (const status of ['inProgress', 'completed']) await office.patch('orders/ORD-1002', { status });

    expect(await close()).toBe('409 moneyOwed');

    await office.remove(`invoices/${(await invoicesOn('ORD-1002'))[1].id}`);
    expect(await close()).toBe('200');
  });

  it('erases the offers and the mail that went to its address before it was a client', async () => {
    const { site, sendOffer, post, office, invoicesOn } = await billingAgency();
    const first = await sendOffer();
    await post('offers', { ...sampleOffer, replacesId: first.id });
    const [, token] = /token=([\w-]+)/.exec(JSON.stringify(await site.rows('outbox')));
    await site.database.updateTable('outbox').set({ status: 'sent' }).execute();
    await site.visitor().post('/api/offers/accept', { token, name: 'Lea Lead', password: ana.password });
    await office.patch('orders/ORD-1002', { status: 'cancelled' });

    expect(await office.remove(`clients/${(await invoicesOn('ORD-1002'))[0].clientId}`)).toBe('200');

    expect(JSON.stringify(await contentOf(site))).not.toContain(sampleOffer.email);
    expect(outcome(await site.visitor().get(`/api/offer?token=${first.token}`))).toBe('400 invalidToken');
  });

  it("leaves colleagues their company's offer, without the address", async () => {
    const { site, sendOffer, owner, companyId } = await billingAgency();
    const olga = await site.signedInMember(owner, 'owner', 'olga');
    const { id } = await sendOffer({ email: 'olga@example.com', companyId });

    await olga.post('/api/account/close', { currentPassword: ana.password, password: ana.password });

    expect(await readAs(owner, '/api/offers')).toMatchObject([{ status: 'open', email: '' }]);
    expect(outcome(await owner.post(`/api/offers/${id}/accept`, { name: 'Ana' }))).toBe('200');
  });

  it('keeps the issued invoices with their order and the accepted offer, and nothing else', async () => {
    const { lea, deposit, token, close, draft, sendOffer, office, founder, site, takeMail, pay } = await withLea();
    await lea.post('/api/orders/ORD-1002/cancel');
    await draft({ companyId: deposit.companyId });
    await sendOffer({ companyId: deposit.companyId });

    expect(await close()).toBe('200');

    expect(await office.read('invoices')).toMatchObject([{ number: 'INV-1001', recipient: { name: 'Lea Lead' } }]);
    expect(await office.read('offers')).toMatchObject([{ number: 'OFF-1001', acceptedBy: 'Lea Lead', email: '' }]);
    expect((await office.read('orders/ORD-1002')).status).toBe('cancelled');
    expect(outcome(await founder.get('/api/invoices/INV-1001/pdf'))).toBe('200');
    expect(outcome(await site.visitor().get(`/api/offer?token=${token}`))).toBe('400 invalidToken');
    expect((await site.rows('billingFiles')).map(({ name }) => name).sort()).toEqual([
      'CN-1001.pdf',
      'INV-1001.pdf',
      'OFF-1001.pdf',
    ]);

    // Money that still comes in is recorded, with nobody left to tell.
    await takeMail();
    expect((await pay(deposit, 100)).balanceCents).toBe(-100);
    expect(await takeMail()).toEqual([]);
  });
});

describe('the data download', () => {
  it('has the invoices for the roles that see them, and no drafts', async () => {
    const { issue, draft, billing, technical } = await billingAgency();
    await issue();
    await draft();

    expect((await readAs(billing, '/api/account/export')).invoices).toMatchObject([{ number: 'INV-1001' }]);
    expect(await readAs(technical, '/api/account/export')).not.toHaveProperty('invoices');
  });
});
