import { describe, expect, it } from 'vitest';
import { readAs } from '../../testing/test-company.ts';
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
