import { describe, expect, it } from 'vitest';
import { ana, outcome } from '../../../testing/visitor.ts';
import { retainerAgency } from '../testing/retainer-agency.ts';

async function inEmergency(changes = {}) {
  const agency = await retainerAgency();
  const requestId = await agency.ask({ isEmergency: true, orderNumber: 'ORD-1001', ...changes });

  return {
    ...agency,
    requestId,
    work: (minutes) => agency.log(minutes, { orderNumber: undefined, requestId }),
    setStatus: (status) => agency.office.patch(`support-requests/${requestId}`, { status }),
    billed: () => agency.billed('ORD-1001'),
  };
}

describe("an emergency's time", () => {
  it('is drafted when the request is closed, by the minute and at the price that was agreed', async () => {
    const { site, work, log, reach, setStatus, billed, invoicesOn } = await inEmergency();
    site.settings.site.prices = { ...site.settings.site.prices, emergency: 200 };
    await work(55);
    await reach('2027-03-02');
    // Logged on the order, it joins the emergency that is under way.
    await log(45, { orderNumber: 'ORD-1001', cover: 'emergency' });
    expect(await billed()).toEqual([]);

    await setStatus('closed');
    await reach('2027-03-03');
    const description = 'Emergency support, March 1, 2027 to March 2, 2027\n1 hr 40 min at $150.00 an hour';
    expect(await invoicesOn('ORD-1001')).toMatchObject([
      { kind: 'emergency', status: 'draft', totalCents: 25_000, lines: [{ description }] },
    ]);
  });

  it('joins its draft when it comes late, and gets its own after that is issued', async () => {
    const { office, work, setStatus, billed, issueDrafts } = await inEmergency();
    const first = await work(60);
    await setStatus('closed');
    await work(30);
    await office.patch(`time/${first.id}`, { minutes: 30 });
    expect(await billed()).toEqual([[150]]);

    await issueDrafts('ORD-1001');
    await setStatus('open');
    const late = await work(10);
    expect(await billed()).toEqual([[150]]);
    await setStatus('closed');
    expect(await billed()).toEqual([[150], [25]]);

    await office.patch(`time/${late.id}`, { cover: 'warranty' });
    expect(await billed()).toEqual([[150]]);
  });

  it('waits in the inbox while its request is only answered, and takes in no later emergency', async () => {
    const { office, requestId, work, log, setDay, setStatus, billed } = await inEmergency();
    const tasks = async () => (await office.read('inbox?apiLevel=11')).filter(({ id }) => id === requestId);
    await work(100);
    await office.post(`support-requests/${requestId}/messages`, { message: 'It is fixed.' });
    expect(await tasks()).toMatchObject([
      { details: ['Emergency', '1 hr 40 min'], badge: { text: 'Close it to bill' } },
    ]);

    setDay('2027-03-09');
    await log(60, { orderNumber: 'ORD-1001', cover: 'emergency' });
    await setStatus('closed');
    expect(await billed()).toEqual([[150], [250]]);
    expect(await tasks()).toEqual([]);
  });

  it("has the tax of the company's last invoice, where no order states one", async () => {
    const { office, issue, work, setStatus } = await inEmergency({ orderNumber: '' });
    await issue({ taxPercent: 19 });
    await work(100);
    await setStatus('closed');

    expect(await office.read('invoices?status=draft')).toMatchObject([{ totalCents: 29_750 }]);
  });

  it('is drafted at once without a request, and when its request is deleted', async () => {
    const { office, requestId, work, log, billed } = await inEmergency();
    await work(20);
    await office.remove(`support-requests/${requestId}`);
    expect(await billed()).toEqual([[50]]);

    await log(40, { orderNumber: 'ORD-1001', cover: 'emergency' });
    expect(await billed()).toEqual([[150]]);
  });

  it('keeps the account from being closed until it is settled, and is then erased', async () => {
    const { site, owner, technical, billing, office, work, setStatus } = await inEmergency({ orderNumber: '' });
    const close = async (member) => outcome(await member.post('/api/account/close', { currentPassword: ana.password }));
    await office.patch('orders/ORD-1001', { status: 'completed' });
    for (const member of [technical, billing]) await close(member);
    await work(20);

    expect(await close(owner)).toBe('409 moneyOwed');
    await setStatus('closed');
    expect(await close(owner)).toBe('409 moneyOwed');

    await office.remove(`invoices/${(await office.read('invoices'))[0].id}`);
    expect(await close(owner)).toBe('200');
    expect(await site.rows('timeEntries')).toEqual([]);
  });
});
