import { describe, expect, it } from 'vitest';
import { priced } from '../../testing/sample-requests.ts';
import { createTestCompany, runJobs } from '../../testing/test-company.ts';
import { ana } from '../../testing/visitor.ts';
import { coverAfter } from './cover.ts';

describe('an order that is accepted', () => {
  it.each([
    ['web-dev', 'basic', '2027-03-19', '2027-04-18', '2027-04-18'],
    ['web-dev', 'standard', '2027-03-19', '2027-04-18', '2027-06-17'],
    ['web-dev', 'premium', '2027-03-19', '2027-04-18', '2028-03-19'],
    ['web-dev', 'premium', '2028-02-29', '2028-03-30', '2029-02-28'],
    ['pentest', 'webApp', '2027-12-15', '2028-01-14', null],
    ['support', 'hours5', '2027-03-19', null, null],
  ])(
    'as %s %s on %s has its warranty until %s and support until %s',
    (category, tier, day, warrantyUntil, supportUntil) => {
      expect(coverAfter(day, { category, tier })).toEqual({ warrantyUntil, supportUntil });
    },
  );
});

describe('the end of the included support', () => {
  /** Completed on 1 March, so its 90 days end on 30 May. */
  async function completedSite() {
    const company = await createTestCompany();
    await company.office.patch('orders/ORD-1001', { status: 'completed' });

    async function mailedOn(day) {
      await company.takeMail();
      company.setTime(`${day}T16:00:00Z`);
      await Promise.all([runJobs(company.site), runJobs(company.site)]);
      return company.takeHeadings();
    }
    return { ...company, mailedOn };
  }
  const notice = [`${ana.email}: The support included in order ORD-1001 ends soon`];

  it('is told to the owners once, two weeks before', async () => {
    const { mailedOn } = await completedSite();

    expect([await mailedOn('2027-05-15'), await mailedOn('2027-05-16'), await mailedOn('2027-05-17')]).toEqual([
      [],
      notice,
      [],
    ]);
  });

  it('is told late after downtime, but not once it has passed', async () => {
    expect(await (await completedSite()).mailedOn('2027-05-30')).toEqual(notice);
    expect(await (await completedSite()).mailedOn('2027-05-31')).toEqual([]);
  });

  it('is not told while support by the month is ordered for the site', async () => {
    const { owner, mailedOn } = await completedSite();
    await owner.post('/orders', { category: 'support', title: 'Online shop (ORD-1001)', ...priced('hours5') });

    expect(await mailedOn('2027-05-16')).toEqual([]);
    await owner.post('/api/orders/ORD-1002/cancel');
    expect(await mailedOn('2027-05-17')).toEqual(notice);
  });
});
