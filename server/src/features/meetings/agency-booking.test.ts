import { describe, expect, it } from 'vitest';
import { linkTo } from '../../testing/queued-mail.ts';
import { book, consult } from '../../testing/sample-bookings.ts';
import { idOf } from '../../testing/test-company.ts';
import { createTestOffice } from '../../testing/test-office.ts';
import { ana, outcome } from '../../testing/visitor.ts';

const tuesday = (hour) => `2027-03-02T${hour}:00:00.000Z`;
const kickOff = { type: 'project-discussion', mode: 'online', title: 'Kick-off', startTime: tuesday(15) };
const gus = { name: 'Gus', email: 'gus@example.com', startTime: tuesday(15) };

const mailTo = (address, mails) => mails.find(({ to }) => to === address);
const bookingAt = (mails) =>
  linkTo('/cancel-consultation', mails).replace('/cancel-consultation', '/api/consultations/booking');

describe('a founder who books for a client', () => {
  it("makes one meeting of the client's, which both sides and the audit trail are told of", async () => {
    const { site, founder, office, client, clientId, takeMail } = await createTestOffice();
    const send = () => founder.post('/api/staff/meetings', { ...kickOff, clientId }, { 'idempotency-key': 'one' });

    const [first, repeat] = [(await send()).json(), (await send()).json()];

    expect(repeat).toEqual(first);
    expect((await client.get('/api/meetings')).json()).toMatchObject([{ ...first, title: 'Kick-off', duration: 60 }]);
    const mails = await takeMail();
    expect(mails.map(({ calendar }) => calendar.method)).toEqual(['REQUEST', 'REQUEST']);
    expect(mailTo(ana.email, mails).body.paragraphs[0]).toContain('We have booked this time for you');
    expect(mailTo(site.settings.site.email, mails).body.paragraphs[0]).toBe('Max Example has booked it.');
    expect(await office.read(`audit?apiLevel=15&clientId=${clientId}`)).toMatchObject([{ action: 'meetingBooked' }]);
    expect(await office.read('audit?apiLevel=14')).toEqual([]);
  });

  it("states the time in the chosen zone, else in that of their latest meeting, else in the agency's", async () => {
    const { site, office, clientId, takeMail } = await createTestOffice();
    async function timeInMail(changes) {
      site.passTime(1);
      await office.post('meetings', { ...kickOff, clientId, ...changes });
      return mailTo(ana.email, await takeMail()).body.facts[0].value;
    }

    expect(await timeInMail({})).toMatch(/10:00.+Eastern/);
    expect(await timeInMail({ startTime: tuesday(16), timezone: 'Europe/Berlin' })).toMatch(/17:00.+Central European/);
    expect(await timeInMail({ startTime: tuesday(17) })).toMatch(/18:00.+Central European/);
  });

  it('tells an invited client the title and the place, before they have confirmed their address', async () => {
    const { founder, office, takeMail } = await createTestOffice();
    const invitation = { firstName: 'Gus', lastName: 'Example', email: gus.email, language: 'en' };
    const { id: clientId } = (await founder.post('/api/staff/clients', invitation)).json();
    await takeMail();

    await office.post('meetings', { ...kickOff, clientId, mode: 'inPerson', location: 'Our office' });

    const { subject, body } = mailTo(gus.email, await takeMail());
    expect([subject, body.facts[1].value]).toEqual(['Meeting booked: Kick-off', 'Our office']);
  });

  it('needs no notice, but a free slot to come and a client who can see it', async () => {
    const { site, office, client, clientId } = await createTestOffice();
    const accountant = await site.signedInMember(client, 'billing', 'bea');
    await office.patch('calendar/slots', { startTime: tuesday(16), isBlocked: true });
    const bookWith = (changes) => office.post('meetings', { ...kickOff, clientId, ...changes });

    expect(await bookWith({ startTime: '2027-03-01T15:00:00Z' })).toBe('200');
    expect(await bookWith({ startTime: '2027-03-01T15:00:00Z' })).toBe('409 slotTaken');
    expect(await bookWith({ startTime: tuesday(16) })).toBe('409 slotTaken');
    expect(await bookWith({ startTime: '2027-02-26T15:00:00Z' })).toBe('400 invalidInput');
    expect(await bookWith({ mode: 'inPerson' })).toBe('400 invalidInput');
    expect(await bookWith({ timezone: 'Mars/Olympus' })).toBe('400 invalidInput');
    expect(await bookWith({ clientId: 'nobody' })).toBe('404 notFound');
    expect(await bookWith({ clientId: await idOf(accountant) })).toBe('409 cannotSeeMeetings');
  });
});

describe('a founder who books for an enquirer', () => {
  it('sends them an invitation in their language, with a link to cancel', async () => {
    const { site, office, takeMail } = await createTestOffice();

    await office.post('consultations', { ...gus, language: 'de' });

    const mails = await takeMail();
    expect(mailTo(gus.email, mails).body.paragraphs[0]).toContain('für Sie gebucht');
    expect(await office.read('meetings?guestEmail=GUS@example.com')).toMatchObject([{ duration: 30, userId: null }]);
    expect(await office.read('meetings?guestEmail=other@example.com')).toEqual([]);
    expect(outcome(await site.visitor().delete(bookingAt(mails)))).toBe('200');
  });

  it("is not held to the guests' days and numbers, but to one consultation for each address", async () => {
    const { office } = await createTestOffice();
    const bookWith = (email, startTime) => office.post('consultations', { ...gus, email, startTime });

    for (const hour of [14, 15, 16, 17]) expect(await bookWith(`g${hour}@example.com`, tuesday(hour))).toBe('200');
    expect(await bookWith(gus.email, '2027-05-04T14:00:00Z')).toBe('200');
    expect(await bookWith(gus.email, tuesday(18))).toBe('409 consultationBooked');
  });
});

describe('a founder who moves a meeting', () => {
  it("keeps a consultation's length and its first link, and sends a link that works too", async () => {
    const { site, office, takeMail } = await createTestOffice();
    await consult(site.visitor(), tuesday(14));
    const firstLink = bookingAt(await takeMail());
    const [{ id }] = await office.read('meetings');

    for (const _attempt of [1, 2]) expect(await office.patch(`meetings/${id}`, { startTime: tuesday(16) })).toBe('200');

    const mails = await takeMail();
    expect(mails).toHaveLength(2);
    expect(mailTo(ana.email, mails).body.paragraphs[0]).toContain('We have moved it');
    expect(mailTo(ana.email, mails).calendar.content).toContain('SEQUENCE:1');
    for (const link of [firstLink, bookingAt(mails)]) {
      expect((await site.visitor().get(link)).json()).toEqual({
        startTime: tuesday(16),
        endTime: '2027-03-02T16:30:00.000Z',
      });
    }
    expect(outcome(await site.visitor().get(`/api/consultations/booking?token=${id}.guess`))).toBe('404 notFound');
    expect(await office.read('audit?apiLevel=15')).toMatchObject([
      { action: 'meetingMoved', from: tuesday(14), to: tuesday(16) },
    ]);
  });

  it('hears that somebody else has moved or cancelled it meanwhile', async () => {
    const { office, client } = await createTestOffice();
    const { id } = (await book(client, tuesday(14))).json();
    const { version } = await office.read(`meetings/${id}`);

    await client.patch(`/api/meetings/${id}`, { startTime: tuesday(15) });
    expect(await office.patch(`meetings/${id}`, { startTime: tuesday(16), version })).toBe('409 editConflict');
    expect(await office.patch(`meetings/${id}`, { startTime: tuesday(16), version: version + 1 })).toBe('200');
    await client.delete(`/api/meetings/${id}`);
    expect(await office.patch(`meetings/${id}`, { startTime: tuesday(17) })).toBe('409 editConflict');
  });
});
