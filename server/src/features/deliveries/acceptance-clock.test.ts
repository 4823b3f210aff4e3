import { describe, expect, it } from 'vitest';
import { addDays } from '../../platform/time/calendar-days.ts';
import { dayMs, minuteMs } from '../../platform/time/clock.ts';
import { createTestApp } from '../../testing/test-app.ts';
import { runJobs } from '../../testing/test-company.ts';
import { ana } from '../../testing/visitor.ts';
import { deliveringAgency } from './testing/delivering.ts';

const examples = [
  {
    delivered: '2027-03-10',
    holidays: [],
    acceptBy: '2027-03-19',
    remindOn: '2027-03-17',
    warrantyUntil: '2027-04-18',
    supportUntil: '2027-06-17',
  },
  {
    delivered: '2027-03-13',
    holidays: [],
    acceptBy: '2027-03-23',
    remindOn: '2027-03-19',
    warrantyUntil: '2027-04-22',
    supportUntil: '2027-06-21',
  },
  {
    delivered: '2027-03-10',
    holidays: ['2027-03-15'],
    acceptBy: '2027-03-22',
    remindOn: '2027-03-18',
    warrantyUntil: '2027-04-21',
    supportUntil: '2027-06-20',
  },
];

const toAna = (headings) =>
  headings.filter((mail) => mail.startsWith(ana.email)).map((mail) => mail.slice(ana.email.length + 2));
const reminder = 'Reminder: a delivery on order ORD-1001 waits for your answer';
const completed = 'Order ORD-1001 is completed';

describe.each(examples)('a final delivery on $delivered, with the holidays $holidays', (example) => {
  const { delivered, holidays, acceptBy, remindOn, warrantyUntil, supportUntil } = example;

  async function deliveredLateThatDay() {
    const agency = await deliveringAgency({ siteConfig: { holidays } });
    // It is the next day in UTC already.
    agency.setLocalTime(delivered, '22:30');
    expect((await agency.deliver()).acceptBy).toBe(acceptBy);
    await agency.takeMail();
    return agency;
  }

  async function expectAcceptedInSilence({ order, deliveries }) {
    expect(await order()).toMatchObject({ status: 'completed', warrantyUntil, supportUntil });
    expect(await deliveries()).toMatchObject([
      { status: 'accepted', acceptance: { way: 'silence', name: '', on: acceptBy } },
    ]);
  }

  it(`is reminded of once on ${remindOn}, and is accepted as ${acceptBy} ends`, async () => {
    const agency = await deliveredLateThatDay();
    const { site, setLocalTime, order, takeHeadings } = agency;
    const mailed = [];

    for (let day = addDays(delivered, 1); day <= acceptBy; day = addDays(day, 1)) {
      setLocalTime(day);
      await runJobs(site);
      mailed.push(...toAna(await takeHeadings()).map((heading) => `${day} ${heading}`));
    }
    setLocalTime(acceptBy, '23:59');
    await runJobs(site);
    expect(mailed).toEqual([`${remindOn} ${reminder}`]);
    expect(await order()).toMatchObject({ status: 'inProgress', warrantyUntil: null, supportUntil: null });

    site.passTime(minuteMs);
    await runJobs(site);
    await expectAcceptedInSilence(agency);
  });

  it('gets the same dates when the server was off over the deadline, and two instances start', async () => {
    const agency = await deliveredLateThatDay();
    const { site, setLocalTime, takeHeadings } = agency;

    setLocalTime('2027-04-05');
    const second = await createTestApp({ database: site.database, siteConfig: { holidays } });
    await Promise.all([runJobs(site), runJobs(second)]);

    await expectAcceptedInSilence(agency);
    const headings = await takeHeadings();
    expect(toAna(headings)).toEqual([completed]);
    expect(headings.filter((mail) => mail.includes('counts as accepted'))).toHaveLength(1);
  });
});

describe('the clock', () => {
  it('counts the business days that are left, down to 0 on the last', async () => {
    const { setLocalTime, deliver, deliveries } = await deliveringAgency();
    setLocalTime('2027-03-10');
    await deliver();
    const left = [];

    for (const day of ['10', '12', '13', '15', '19']) {
      setLocalTime(`2027-03-${day}`);
      left.push((await deliveries())[0].businessDaysLeft);
    }

    expect(left).toEqual([7, 5, 5, 4, 0]);
  });

  it('stops at an objection, and starts anew with the next delivery, which also replaces an open one', async () => {
    const { site, setLocalTime, deliver, object, accept, order, deliveries } = await deliveringAgency();
    setLocalTime('2027-03-10');
    await object(await deliver());

    setLocalTime('2027-04-07');
    await runJobs(site);
    const second = await deliver();
    setLocalTime('2027-04-14');
    const third = await deliver();
    setLocalTime('2027-04-20');
    await runJobs(site);

    expect([second.acceptBy, third.acceptBy, (await order()).status]).toEqual([
      '2027-04-16',
      '2027-04-23',
      'inProgress',
    ]);
    expect((await deliveries()).map(({ status }) => status)).toEqual(['open', 'replaced', 'objected']);
    expect(await accept(second)).toBe('409 deliveryClosed');
  });

  it('accepts a delivery that is not final without completing the order', async () => {
    const { site, deliver, order, deliveries, takeHeadings } = await deliveringAgency();
    await deliver({ isFinal: false });
    await takeHeadings();

    site.passTime(20 * dayMs);
    await runJobs(site);

    expect([(await order()).status, (await deliveries())[0].status]).toEqual(['inProgress', 'accepted']);
    expect(toAna(await takeHeadings())).toEqual(['A delivery on order ORD-1001 counts as accepted']);
  });
});

describe('as the deadline passes', () => {
  async function atDeadline(time) {
    const agency = await deliveringAgency();
    agency.setLocalTime('2027-03-10');
    const delivery = await agency.deliver();
    agency.setLocalTime('2027-03-19', time);
    return { ...agency, delivery };
  }

  it.each([
    ['in the last minute holds', '23:59', '200', 'objected', 'inProgress'],
    ['a minute later is refused', '24:00', '409 deliveryAccepted', 'accepted', 'completed'],
  ])('an objection %s, and both sides see that', async (_name, time, answer, status, orderStatus) => {
    const { site, office, delivery, object, order, deliveries } = await atDeadline(time);

    const [objection] = await Promise.all([object(delivery), runJobs(site)]);
    site.passTime(dayMs);
    await runJobs(site);

    expect([objection, (await order()).status]).toEqual([answer, orderStatus]);
    expect(await deliveries()).toMatchObject([{ status }]);
    expect(await office.read('orders/ORD-1001/deliveries')).toEqual(await deliveries());
  });

  it('a late objection finds the acceptance on record, even before the job has run', async () => {
    const { delivery, object, order } = await atDeadline('24:00');

    expect(await object(delivery)).toBe('409 deliveryAccepted');
    expect(await order()).toMatchObject({ status: 'completed', warrantyUntil: '2027-04-18' });
  });

  it('a founder can no longer deliver again, cancel, or move the acceptance by completing', async () => {
    const { office } = await atDeadline('24:00');

    expect(await office.post('orders/ORD-1001/deliveries', { title: 'Again' })).toBe('409 deliveryAccepted');
    for (const status of ['cancelled', 'completed'])
      expect(await office.patch('orders/ORD-1001', { status })).toBe('409 deliveryAccepted');
  });
});
