import { describe, expect, it } from 'vitest';
import { createTestApp } from '../../../testing/test-app.ts';
import { readAs, runJobs } from '../../../testing/test-company.ts';
import { retainerAgency } from '../testing/retainer-agency.ts';

const monthStarts = [
  ...['2027-01-31', '2027-02-28', '2027-03-31', '2027-04-30', '2027-05-31', '2027-06-30', '2027-07-31'],
  ...['2027-08-31', '2027-09-30', '2027-10-31', '2027-11-30', '2027-12-31', '2028-01-31', '2028-02-29'],
];

describe('a retainer that runs for fourteen months from 31 January', { timeout: 60_000 }, () => {
  it.each([1, 2])('bills every month once and to the cent, with %i instances', async (count) => {
    const agency = await retainerAgency();
    const { site, owner, setDay, startRetainer, log, ask, billed, issueDrafts, invoicesOn, retainer } = agency;
    const instances = count === 1 ? [site] : [site, await createTestApp({ database: site.database })];

    async function reach(...days) {
      for (const day of days) {
        setDay(day);
        await Promise.all(instances.map(runJobs));
      }
    }

    await startRetainer('2027-01-31');
    await reach('2027-02-10');
    await log(600);
    await reach('2027-02-27');
    await log(90);
    expect(await billed()).toEqual([[900]]);

    await reach('2027-02-28');
    await log(120);
    await issueDrafts();
    await reach('2027-03-30', '2027-03-31');
    // March's unused hours have lapsed.
    await log(601);
    await owner.post('/api/retainers/ORD-1002/tier', { tier: 'hours5' });

    await reach('2027-04-30', '2027-05-08');
    await log(317);
    const emergency = await ask({ isEmergency: true, orderNumber: 'ORD-1001' });
    await log(100, { orderNumber: undefined, requestId: emergency });
    await owner.post(`/api/support-requests/${emergency}/close`);
    await reach('2027-05-31', '2027-06-30');
    await log(330);

    // The server is off for three months.
    await reach('2027-10-05');
    await reach('2027-10-31', '2027-11-30', '2027-12-31');
    await owner.post('/api/retainers/ORD-1002/tier', { tier: 'hours20' });
    await reach('2028-01-31', '2028-02-28', '2028-02-29');
    await owner.post('/api/retainers/ORD-1002/end');
    await reach('2028-03-30');
    await log(1207);
    expect((await readAs(owner, '/orders/ORD-1002')).status).toBe('inProgress');

    await reach('2028-03-31', '2028-04-30', '2028-06-01');
    await issueDrafts();

    expect(await billed()).toEqual([
      ...[[900], [900, 135], [900], [500, 1.5], [500, 28.33], [500], [500, 50]],
      ...[[500], [500], [500], [500], [500], [1600], [1600], [9.33]],
    ]);
    expect(await billed('ORD-1001')).toEqual([[250]]);

    const invoices = await invoicesOn('ORD-1002');
    const months = (await retainer()).months.reverse();
    expect(months.map(({ periodStart }) => periodStart)).toEqual(monthStarts);
    expect(months.map(({ invoice }) => invoice.number)).toEqual(invoices.slice(0, 14).map(({ number }) => number));
    expect(invoices.map(({ number }) => number)).toEqual(invoices.map((_, index) => `INV-${1001 + index}`));

    expect(await readAs(owner, '/orders/ORD-1002')).toMatchObject({
      status: 'completed',
      tier: 'hours20',
      amount: 1600,
      completedAt: '2028-03-31T03:59:59.999Z',
    });
    expect(await readAs(owner, '/api/retainers')).toEqual([]);
    expect(instances.flatMap(({ logs }) => logs).filter((line) => line.includes('cannot'))).toEqual([]);
  });
});
