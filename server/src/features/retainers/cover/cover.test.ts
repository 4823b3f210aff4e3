import { describe, expect, it } from 'vitest';
import { priced, shopOrder } from '../../../testing/sample-requests.ts';
import { readAs } from '../../../testing/test-company.ts';
import { retainerAgency } from '../testing/retainer-agency.ts';

/** The standard website is accepted on 19 March: its warranty runs until 18 April, and its support until 17 June. */
async function withAcceptedSite() {
  const agency = await retainerAgency();
  const { owner, founder, office, setDay, ask } = agency;
  await office.patch('orders/ORD-1001', { status: 'cancelled' });
  await owner.post('/orders', { ...shopOrder, ...priced('standard') });
  await office.patch('orders/ORD-1002', { status: 'inProgress' });
  setDay('2027-03-19');
  await office.patch('orders/ORD-1002', { status: 'completed' });

  /** Both sides must be told the same. */
  async function coverOf(requestId) {
    const path = `support-requests/${requestId}/cover`;
    const told = await readAs(owner, `/api/${path}`);
    expect(await readAs(founder, `/api/staff/${path}`)).toEqual(told);
    return told;
  }

  async function coverOn(day, changes = {}) {
    setDay(day);
    return coverOf(await ask({ orderNumber: 'ORD-1002', ...changes }));
  }
  return { ...agency, coverOf, coverOn };
}

describe('who pays for a request', () => {
  it('is the warranty, then the included support, then the retainer, and else nobody yet', async () => {
    const { coverOn, startRetainer, log } = await withAcceptedSite();

    expect(await coverOn('2027-04-18')).toMatchObject({ cover: 'warranty', warranty: { until: '2027-04-18' } });
    expect(await coverOn('2027-04-19')).toMatchObject({ cover: 'included', warranty: null });
    expect(await coverOn('2027-06-17')).toMatchObject({ cover: 'included', included: { until: '2027-06-17' } });
    expect(await coverOn('2027-06-18')).toMatchObject({ cover: null, included: null, retainers: [] });

    await startRetainer('2027-06-20', 'hours10', 'ORD-1002');
    await log(450, { orderNumber: 'ORD-1002' });
    for (const orderNumber of ['ORD-1002', 'ORD-1003', '']) {
      expect(await coverOn('2027-06-21', { orderNumber })).toMatchObject({
        cover: 'retainer',
        retainers: [{ orderNumber: 'ORD-1003', includedMinutes: 600, usedMinutes: 450 }],
      });
    }
    expect((await coverOn('2027-06-21', { orderNumber: 'ORD-1001' })).cover).toBeNull();
    expect(await coverOn('2027-06-21', { isEmergency: true })).toMatchObject({
      cover: 'emergency',
      emergency: { hourlyCents: 15_000, dueAt: '2027-06-21T21:00:00.000Z' },
    });
  });

  it('is told before it is sent, and is never the retainer while something is free', async () => {
    const { technical, startRetainer, log } = await withAcceptedSite();
    await startRetainer('2027-03-20', 'hours5', 'ORD-1002');

    expect(await readAs(technical, '/api/cover?orderNumber=ORD-1003')).toMatchObject({
      cover: 'warranty',
      warranty: { orderNumber: 'ORD-1002' },
      emergencyOfferCents: 15_000,
    });
    expect((await log(10, { orderNumber: 'ORD-1002' })).cover).toBe('warranty');
    expect((await log(10, { orderNumber: 'ORD-1003' })).cover).toBe('retainer');
  });

  it('goes by the day on which it was sent, and is proposed for its time', async () => {
    const { ask, log, setDay, coverOf } = await withAcceptedSite();
    setDay('2027-04-18');
    const requestId = await ask({ orderNumber: 'ORD-1002' });
    setDay('2027-07-01');

    expect((await coverOf(requestId)).cover).toBe('warranty');
    expect((await log(10, { orderNumber: undefined, requestId })).cover).toBe('warranty');
    expect((await log(10)).cover).toBe('goodwill');
    expect((await log(10, { workedOn: '2027-06-17' })).cover).toBe('included');
    expect((await log(10, { workedOn: '2027-03-18' })).cover).toBe('goodwill');
  });
});
