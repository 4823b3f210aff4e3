import { describe, expect, it } from 'vitest';
import { pdfText } from '../../../testing/pdf-text.ts';
import { createTestCompany, idOf, readAs } from '../../../testing/test-company.ts';
import { mondayMorning } from '../../../testing/test-office.ts';
import { contentOf } from '../../../testing/test-place.ts';
import { ana, outcome } from '../../../testing/visitor.ts';
import { billingAgency, sampleOffer } from '../testing/billing-agency.ts';

const { password } = ana;
const accept = (visitor, { token }, changes = {}, headers = {}) =>
  visitor.post('/api/offers/accept', { token, name: 'Lea Lead', password, ...changes }, headers);

describe('an offer to a lead', () => {
  it('goes from the enquiry to an account, an order and a deposit invoice', async () => {
    const { site, office, sendOffer, takeHeadings, post } = await billingAgency();
    await site.visitor().enquire({ email: sampleOffer.email });
    const [enquiry] = await office.read('enquiries');
    await takeHeadings();
    const terms = {
      enquiryId: enquiry.id,
      companyName: 'Bikes',
      taxPercent: 10,
      supportDays: 45,
      startsOn: '2027-04-01',
    };

    const preview = await post('offers/preview', { ...sampleOffer, ...terms });
    expect([preview.depositCents, await site.rows('offers')]).toEqual([137_500, []]);
    const offer = await sendOffer(terms);
    expect(offer).toMatchObject({ ...preview, id: offer.id, number: 'OFF-1001' });
    expect(offer.mails).toMatchObject([{ to: 'lea@example.com', attachments: [{ name: 'OFF-1001.pdf' }] }]);
    expect((await office.read(`enquiries/${enquiry.id}`)).status).toBe('answered');

    // As a mail scanner would.
    const lead = site.visitor();
    expect(await readAs(lead, `/api/offer?token=${offer.token}`)).toMatchObject({ status: 'open', hasAccount: false });
    const text = await pdfText((await lead.get(`/api/offer/pdf?token=${offer.token}`)).rawPayload);
    for (const part of ['OFF-1001', 'Bikes', sampleOffer.scope, '$2,750.00', '$1,375.00']) expect(text).toContain(part);

    const answer = await accept(lead, offer, { company: { address: '5 Wheel Lane', name: '' } });
    expect(answer.json()).toEqual({ orderNumber: 'ORD-1002', invoiceNumber: 'INV-1001' });

    await lead.logIn({ email: sampleOffer.email });
    expect(await readAs(lead, '/auth/me')).toMatchObject({ isEmailConfirmed: true });
    expect(await readAs(lead, '/orders/ORD-1002')).toMatchObject({
      status: 'pending',
      tier: 'standard',
      isCustom: true,
      amount: 2500,
      plannedStartOn: '2027-04-01',
    });
    expect(await readAs(lead, '/api/invoices')).toMatchObject([
      { kind: 'deposit', totalCents: 137_500, recipient: { name: 'Bikes', address: '5 Wheel Lane' } },
    ]);
    expect(await readAs(lead, '/api/offers')).toMatchObject([
      { status: 'accepted', acceptedBy: 'Lea Lead', closedAt: mondayMorning, terms: offer.terms },
    ]);
    expect(await takeHeadings()).toEqual([
      'hello@example.com: Offer OFF-1001 has been accepted',
      'lea@example.com: Invoice INV-1001',
      'lea@example.com: Offer OFF-1001 is accepted: your order ORD-1002',
    ]);

    await office.patch('orders/ORD-1002', { status: 'inProgress' });
    await office.patch('orders/ORD-1002', { status: 'completed' });
    expect((await office.read('orders/ORD-1002')).supportUntil).toBe('2027-04-15');
  });

  it('needs a good password, and is not used up by a refusal', async () => {
    const { site, sendOffer } = await billingAgency();
    const offer = await sendOffer();

    expect((await accept(site.visitor(), offer, { password: undefined })).json().fields).toEqual({
      password: 'required',
    });
    expect((await accept(site.visitor(), offer, { password: 'short' })).json().fields).toEqual({
      password: 'passwordTooShort',
    });
    expect(outcome(await accept(site.visitor(), { token: 'guess' }))).toBe('400 invalidToken');
    expect(outcome(await accept(site.visitor(), offer))).toBe('200');
  });

  it('makes one order when it is accepted twice, and gives a repeat the first answer', async () => {
    const { site, sendOffer } = await billingAgency();
    const offer = await sendOffer();
    const send = (key) => accept(site.visitor(), offer, {}, { 'idempotency-key': key });

    const answers = await Promise.all([send('one'), send('two')]);

    expect(answers.map(outcome).sort()).toEqual(['200', '409 offerAccepted']);
    const winner = answers[0].statusCode === 200 ? 'one' : 'two';
    expect((await send(winner)).json()).toEqual({ orderNumber: 'ORD-1002', invoiceNumber: 'INV-1001' });
    expect([(await site.rows('orders')).length, (await site.rows('invoices')).length]).toEqual([2, 1]);
  });

  it('counts its last day in full, in the zone of the agency', async () => {
    const { site, sendOffer, setTime, office } = await billingAgency();
    const [first, second] = [await sendOffer(), await sendOffer({ email: 'leo@example.com' })];

    setTime('2027-04-01T03:59:00.000Z');
    expect(outcome(await accept(site.visitor(), first))).toBe('200');
    setTime('2027-04-01T04:00:00.000Z');
    expect(outcome(await accept(site.visitor(), second))).toBe('409 offerExpired');
    expect(await office.read('offers?status=expired')).toMatchObject([{ number: 'OFF-1002' }]);
    expect(await office.post('offers', sampleOffer)).toBe('400 dayInPast');
  });

  it('has one outcome when it is accepted as it is withdrawn', async () => {
    const { site, sendOffer, office } = await billingAgency();
    const offer = await sendOffer();

    const outcomes = await Promise.all([
      accept(site.visitor(), offer).then(outcome),
      office.post(`offers/${offer.id}/withdraw`),
    ]);

    const result = [...outcomes, (await office.read(`offers/${offer.id}`)).status, (await site.rows('orders')).length];
    expect([
      ['200', '409 offerAccepted', 'accepted', 2],
      ['409 offerWithdrawn', '200', 'withdrawn', 1],
    ]).toContainEqual(result);
  });

  it('can be declined, replaced and deleted, and then not accepted', async () => {
    const { site, sendOffer, office, takeMail } = await billingAgency();
    const lead = site.visitor();
    const first = await sendOffer();

    await lead.post('/api/offers/decline', { token: first.token, reason: 'Too dear' });
    expect(await takeMail()).toMatchObject([{ to: 'hello@example.com', body: { quote: 'Too dear' } }]);
    expect(outcome(await accept(lead, first))).toBe('409 offerDeclined');

    const second = await sendOffer({ replacesId: first.id });
    expect(second.mails[0].body.paragraphs).toContain('It replaces offer OFF-1001.');
    expect(outcome(await accept(lead, first))).toBe('409 offerReplaced');
    expect(await office.post('offers', { ...sampleOffer, replacesId: first.id })).toBe('409 offerReplaced');

    for (const { id } of [first, second]) await office.remove(`offers/${id}`);
    expect(outcome(await accept(lead, second))).toBe('400 invalidToken');
    expect(JSON.stringify(await contentOf(site))).not.toMatch(/lea@example|Lea Lead|uploads\//);
  });

  it('stands when the PDF of its deposit fails, which then waits as a draft', async () => {
    const { withBrokenPdfs, site, sendOffer, office, invoicesOn } = await billingAgency();
    const offer = await sendOffer();

    expect((await withBrokenPdfs(() => accept(site.visitor(), offer))).json()).toEqual({
      orderNumber: 'ORD-1002',
      invoiceNumber: null,
    });

    expect(await invoicesOn('ORD-1002')).toMatchObject([{ kind: 'deposit', status: 'draft' }]);
    expect((await office.read('inbox?apiLevel=11')).map(({ kind }) => kind)).toContain('task');
  });

  it('sets the monthly price of support, which has no deposit', async () => {
    const { site, sendOffer, office } = await billingAgency();
    const offer = await sendOffer({
      category: 'support',
      tier: 'hours10',
      lines: [{ description: 'Care', quantity: 1, unitCents: 80_000 }],
    });

    expect((await accept(site.visitor(), offer)).json().invoiceNumber).toBeNull();
    expect(await office.read('orders/ORD-1002')).toMatchObject({ tier: 'hours10', amount: 800, isPriceAgreed: false });
    expect(await office.patch('orders/ORD-1002', { status: 'inProgress' })).toBe('200');
  });

  it('is refused while the live release has no page for its link', async () => {
    const { founder } = await createTestCompany();

    expect((await founder.post('/api/staff/offers', sampleOffer)).json()).toMatchObject({
      code: 'pageNotLive',
      message: expect.stringContaining('mf-billing'),
    });
  });
});

describe('an offer to an address that has an account', () => {
  it('gives a stranger who registered it nothing, even from their page in the office', async () => {
    const { site, sendOffer, takeMail, founder } = await billingAgency();
    const stranger = await site.signedInClient('lea');
    await site.database
      .updateTable('users')
      .set({ unconfirmedSince: mondayMorning })
      .where('username', '=', 'lea')
      .execute();
    const { id: companyId } = await readAs(stranger, '/api/company');
    await takeMail();

    const offers = [await sendOffer(), await sendOffer({ companyId })];

    expect(await readAs(stranger, '/api/offers')).toEqual([]);
    expect(JSON.stringify(await readAs(stranger, '/api/account/export'))).not.toContain('OFF-');
    for (const offer of offers) {
      expect(outcome(await stranger.post(`/api/offers/${offer.id}/accept`, { name: 'Lea' }))).toBe('404 notFound');
      expect(outcome(await accept(site.visitor(), offer))).toBe('409 logInFirst');
    }
    expect(await readAs(founder, `/api/staff/offers?clientId=${await idOf(stranger)}`)).toHaveLength(2);
  });

  it('takes the link and that account, as an owner, and leaves its password alone', async () => {
    const { site, sendOffer, owner, billing } = await billingAgency();
    const [toOwner, toBilling] = [
      await sendOffer({ email: 'ANA@example.com' }),
      await sendOffer({ email: 'bea@example.com' }),
    ];

    expect(outcome(await accept(await site.signedInClient('ben'), toOwner))).toBe('409 logInFirst');
    expect(outcome(await accept(billing, toBilling))).toBe('403 roleForbidden');
    expect(outcome(await accept(owner, toOwner, { password: 'Another-horse-2!' }))).toBe('200');

    expect(outcome(await site.visitor().logIn())).toBe('200');
    expect(await readAs(billing, '/api/offers')).toMatchObject([{ number: 'OFF-1001', orderNumber: 'ORD-1002' }]);
  });

  it('cannot be declined through its link by an addressee who is an owner no more', async () => {
    const { site, sendOffer, owner, companyId } = await billingAgency();
    const partner = await site.signedInMember(owner, 'owner', 'pia');
    const { token } = await sendOffer({ companyId, email: ana.email });

    await partner.patch(`/api/company/members/${await idOf(owner)}`, { role: 'billing' });

    expect(outcome(await site.visitor().get(`/api/offer?token=${token}`))).toBe('200');
    expect(outcome(await site.visitor().post('/api/offers/decline', { token }))).toBe('403 roleForbidden');
  });

  it("shows in a client's portal, where any owner answers it, and its link ends with its addressee's membership", async () => {
    const { site, sendOffer, owner, companyId, office } = await billingAgency();
    const partner = await site.signedInMember(owner, 'owner', 'pia');
    expect(await office.post('offers', { ...sampleOffer, companyId, email: 'tom@example.com' })).toBe('400 notAnOwner');

    const offer = await sendOffer({ companyId, email: ana.email });
    const linkOf = ({ to, body }) => `${to} ${body.button.path.replace(/=.*/, '')}`;
    expect(offer.mails.map(linkOf).sort()).toEqual([
      'ana@example.com /offer?token',
      `bea@example.com /dashboard/offers/${offer.id}`,
      `pia@example.com /dashboard/offers/${offer.id}`,
    ]);

    await partner.delete(`/api/company/members/${await idOf(owner)}`);
    expect(outcome(await owner.get(`/api/offer?token=${offer.token}`))).toBe('400 invalidToken');
    expect((await partner.post(`/api/offers/${offer.id}/accept`, { name: 'Pia' })).json().invoiceNumber).toBe(
      'INV-1001',
    );
  });
});
