import { describe, expect, it } from 'vitest';
import { outcome } from '../../../testing/visitor.ts';
import { billingAgency } from '../testing/billing-agency.ts';

describe('an invoice or an offer', () => {
  it('is found by its number as well as by its id', async () => {
    const { founder, owner, office, companyId, issue, sendOffer, pay } = await billingAgency();
    const invoice = await issue();
    const offer = await sendOffer({ email: 'ana@example.com', companyId });

    expect((await pay({ id: invoice.number }, 100)).id).toBe(invoice.id);
    expect(outcome(await founder.get(`/api/staff/invoices/${invoice.number}/pdf`))).toBe('200');
    expect((await owner.get(`/api/offers/${offer.number}`)).json().id).toBe(offer.id);
    expect(await office.post(`offers/${offer.number}/withdraw`)).toBe('200');
    expect(outcome(await founder.get(`/api/staff/invoices/${offer.number}`))).toBe('404 notFound');
  });
});
