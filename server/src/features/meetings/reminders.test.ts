import { describe, expect, it } from 'vitest';
import { linkTo } from '../../testing/queued-mail.ts';
import { book, consult } from '../../testing/sample-bookings.ts';
import { createTestApp } from '../../testing/test-app.ts';
import { runJobs } from '../../testing/test-company.ts';
import { createTestOffice } from '../../testing/test-office.ts';
import { ana, outcome } from '../../testing/visitor.ts';

const march = (day, time = '15:00') => `2027-03-0${day}T${time}:00.000Z`;
const isReminder = ({ subject }) => subject.startsWith('Reminder');

async function createReminding() {
  const setting = await createTestOffice();
  const { site, setTime, takeMail } = setting;

  async function remindersAt(instant) {
    setTime(instant);
    await runJobs(site);
    return (await takeMail()).filter(isReminder);
  }
  // A login would not outlast the days that pass.
  const founder = () => site.signedInFounder(`Eva${site.clock().getTime()}`);
  return { ...setting, remindersAt, founder };
}

describe('the reminder of a meeting', () => {
  it('goes to the client once, a day before, also beside another instance', async () => {
    const { site, client, setTime, remindersAt } = await createReminding();
    await book(client, march(4));
    const other = await createTestApp({ database: site.database });
    expect(await remindersAt(march(3, '14:59'))).toEqual([]);

    setTime(march(3));
    await Promise.all([runJobs(site), runJobs(other)]);

    const reminders = await remindersAt(march(3));
    expect(reminders).toMatchObject([{ to: ana.email, subject: 'Reminder: Check-in', expiresAt: march(4) }]);
    expect(reminders[0].body.facts[0].value).toMatch(/March 4.+16:00.+Central European/);
    expect(await remindersAt(march(4, '10:00'))).toEqual([]);
  });

  it('gives a guest a link to cancel, and nothing that they typed', async () => {
    const { site, remindersAt } = await createReminding();
    await consult(site.visitor(), march(4), { name: 'Buy pills', message: 'Cheap pills' });

    const reminders = await remindersAt(march(3, '20:00'));

    expect(JSON.stringify(reminders)).not.toContain('pills');
    const [, query] = linkTo('/cancel-consultation', reminders).split('?');
    expect(outcome(await site.visitor().delete(`/api/consultations/booking?${query}`))).toBe('200');
  });

  it('is not sent for one that was just booked, is cancelled, or has begun', async () => {
    const { client, remindersAt } = await createReminding();
    await book(client, march(2, '14:00'));
    await client.delete(`/api/meetings/${(await book(client, march(3))).json().id}`);
    await book(client, march(5));

    for (const instant of [march(1), march(2, '16:00'), march(5)]) expect(await remindersAt(instant)).toEqual([]);
  });

  it('comes again after a move to another day, but not within the day', async () => {
    const { client, remindersAt, founder } = await createReminding();
    const { id } = (await book(client, march(3))).json();
    const moveTo = async (startTime) =>
      outcome(await (await founder()).patch(`/api/staff/meetings/${id}`, { startTime }));
    expect(await remindersAt(march(2))).toHaveLength(1);

    expect(await moveTo(march(3, '20:00'))).toBe('200');
    expect(await remindersAt(march(2, '21:00'))).toEqual([]);

    await moveTo(march(5));
    expect(await remindersAt(march(4))).toHaveLength(1);
  });

  it('is dropped if it still waits when the meeting is moved or cancelled', async () => {
    const { site, client, setTime, takeMail, founder } = await createReminding();
    const { id } = (await book(client, march(3))).json();
    await consult(site.visitor(), march(3, '16:00'));
    const consultation = (await site.rows('meetings')).find(({ userId }) => !userId);
    setTime(march(2, '17:00'));
    await runJobs(site);
    expect((await site.rows('outbox')).filter(isReminder)).toHaveLength(2);

    const eva = await founder();
    await eva.patch(`/api/staff/meetings/${id}`, { startTime: march(5) });
    await eva.post(`/api/staff/meetings/${consultation.id}/cancel`);

    const mails = await takeMail();
    expect(mails.filter(isReminder)).toEqual([]);
    expect(mails).toHaveLength(8);
  });
});
