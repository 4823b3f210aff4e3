import { describe, expect, it } from 'vitest';
import { minuteMs } from '../../platform/time/clock.ts';
import { createMailingApp } from '../../testing/mailing-app.ts';
import { book, consult, invitationIn, slotsAhead } from '../../testing/sample-bookings.ts';
import { createTestApp } from '../../testing/test-app.ts';
import { ana } from '../../testing/visitor.ts';

describe("a guest's consultation", () => {
  it('lasts 30 minutes, takes the whole slot, and is cancelled by the link in a mail that repeats nothing', async () => {
    const site = await createMailingApp();
    const [startTime] = slotsAhead(site, 1);
    const client = await site.signedInClient('bob');

    const booked = await consult(site.visitor(), startTime, {
      name: 'Cheap pills',
      message: 'More pills',
      language: 'de',
    });
    await site.sendDueMail();

    expect(Date.parse(booked.json().endTime) - Date.parse(startTime)).toBe(30 * minuteMs);
    expect((await book(client, startTime)).statusCode).toBe(409);
    const [mail] = site.mailServer.mailsTo(ana.email);
    expect(JSON.stringify([mail.subject, mail.text, invitationIn(mail)])).not.toContain('pills');
    expect(site.mailServer.mailsTo(site.settings.site.email)[0].text).toContain('More pills');

    const [, token] = /cancel-consultation\?token=([\w-]+)&lang=de/.exec(mail.text);
    const cancel = async (key) => (await site.visitor().delete(`/api/consultations/booking?token=${key}`)).statusCode;
    expect([await cancel('guessed'), await cancel(token), await cancel(token)]).toEqual([404, 200, 404]);
    expect((await book(client, startTime)).statusCode).toBe(200);
  });

  it('is at most 14 days ahead, one for each address, and behind the bot check', async () => {
    const site = await createTestApp();
    const [first, second] = slotsAhead(site, 1);
    const visitor = site.visitor();

    expect((await consult(visitor, slotsAhead(site, 14.01)[0])).json().fields).toEqual({ startTime: 'notBookable' });
    expect((await consult(visitor, first, { recaptchaToken: 'made up' })).json().code).toBe('botCheckFailed');
    expect((await consult(visitor, first)).statusCode).toBe(200);
    expect((await consult(visitor, second, { email: ana.email.toUpperCase() })).json().code).toBe('consultationBooked');
  });

  it('leaves guests three slots of a day between them, and clients the rest', async () => {
    const site = await createTestApp();
    const starts = slotsAhead(site, 1);
    const day = starts
      .map((start) => starts.filter((each) => each.startsWith(start.slice(0, 10))))
      .find((ofDay) => ofDay.length === 8);

    const responses = await Promise.all(
      day.slice(0, 6).map((start, index) => consult(site.visitor(), start, { email: `guest${index}@example.com` })),
    );

    expect(responses.filter(({ statusCode }) => statusCode === 200)).toHaveLength(3);
    const freeFor = async (kind) =>
      (await site.visitor().get(`/api/${kind}/slots?date=${day[0].slice(0, 10)}`))
        .json()
        .filter((slot) => slot.available);
    expect(await freeFor('consultations')).toHaveLength(0);
    expect(await freeFor('meetings')).toHaveLength(5);
  });

  it('is not offered beside an outside scheduler', async () => {
    const site = await createTestApp({ siteConfig: { schedulerUrl: 'https://example.com/book' } });

    expect((await consult(site.visitor(), slotsAhead(site, 1)[0])).statusCode).toBe(404);
  });
});
