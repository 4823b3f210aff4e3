import { gzipSync } from 'node:zlib';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { JobRunner } from '../../platform/jobs/job-runner.ts';
import { minuteMs } from '../../platform/time/clock.ts';
import { book, consult } from '../../testing/sample-bookings.ts';
import { createTestApp } from '../../testing/test-app.ts';
import { runJobs } from '../../testing/test-company.ts';
import { createTestOffice, mondayMorning } from '../../testing/test-office.ts';
import { outcome } from '../../testing/visitor.ts';
import { refreshCalendars } from './busy/refresh-calendars.ts';
import { calendar, event, startCalendarServer } from './testing/calendar-server.ts';

const dentist = calendar(event('DTSTART:20270302T153000Z', 'DTEND:20270302T160000Z'));
const refuse = (status) => (_request, response) => response.writeHead(status).end('Dentist');

async function officeWith(...addresses) {
  const setting = await createTestOffice({ variables: { BUSY_CALENDAR_URLS: addresses.join(' ') } });
  await runJobs(setting.site);
  return setting;
}

/** March's slots that cannot be booked, from its second day on, as "day time" in UTC. */
async function closedSlots(site) {
  const slots = (await site.visitor().get('/api/meetings/slots?month=2027-03')).json();
  return slots
    .filter(({ available, startTime }) => !available && startTime > '2027-03-02')
    .map(({ startTime }) => startTime.slice(8, 16).replace('T', ' '));
}

/** An address that takes the request, and then says nothing. */
async function silentServer() {
  const service = await startCalendarServer('');
  const asked = new Promise((resolve) => {
    service.answer = (_request, response) => resolve(response);
  });
  return { service, asked };
}

describe("the founders' calendars", () => {
  it('close exactly the busy slots', async () => {
    const inNewYork = (name, time) => `${name};TZID=America/New_York:${time}`;
    const gym = (start, ...lines) => event('UID:gym', inNewYork('DTSTART', start), 'DURATION:PT1H', ...lines);
    const google = await startCalendarServer(
      calendar(
        gym('20270302T100000', 'RRULE:FREQ=WEEKLY'),
        gym('20270310T143000', inNewYork('RECURRENCE-ID', '20270309T100000')),
        gym('20270316T100000', inNewYork('RECURRENCE-ID', '20270316T100000'), 'STATUS:CANCELLED'),
        gym('20270323T100000', inNewYork('RECURRENCE-ID', '20270323T100000'), 'TRANSP:TRANSPARENT'),
        event('DTSTART;VALUE=DATE:20270318', 'DTEND;VALUE=DATE:20270319'),
      ),
    );
    const outlook = await startCalendarServer(
      calendar(event('DTSTART;TZID=W. Europe Standard Time:20270322T170000', 'DURATION:PT1H', 'RRULE:FREQ=WEEKLY')),
    );

    const { site } = await officeWith(google.url, outlook.url);

    const allDay = [13, 14, 15, 16, 17, 18, 19, 20].map((hour) => `18 ${hour}:00`);
    const expected = ['02 15:00', '10 19:00', '10 20:00', ...allDay, '22 16:00', '29 15:00', '30 14:00'];
    expect(await closedSlots(site)).toEqual(expected);
  });

  it('keep clients and guests from booking, and show in the week apart from blocks', async () => {
    const service = await startCalendarServer(dentist);
    const { site, client, office } = await officeWith(service.url);

    expect(outcome(await book(client, '2027-03-02T15:00:00Z'))).toBe('409 slotTaken');
    expect(outcome(await consult(site.visitor(), '2027-03-02T15:00:00Z'))).toBe('409 slotTaken');
    const slots = (await office.read('calendar?from=2027-03-01')).flatMap((day) => day.slots);
    expect(slots.filter(({ isBusy }) => isBusy)).toMatchObject([
      { startTime: '2027-03-02T15:00:00.000Z', isBlocked: false },
    ]);

    service.answer = calendar();
    await runJobs(site);
    expect(await closedSlots(site)).toEqual([]);
  });

  it("do not close a slot by the portal's invitation to a meeting that has moved", async () => {
    const service = await startCalendarServer(calendar());
    const { site, client, takeMail } = await officeWith(service.url);
    const { id } = (await book(client, '2027-03-02T15:00:00Z')).json();
    service.answer = (await takeMail())[0].calendar.content;
    await runJobs(site);

    await client.patch(`/api/meetings/${id}`, { startTime: '2027-03-03T15:00:00Z' });

    expect(await closedSlots(site)).toEqual(['03 15:00']);
  });

  it('are read with the login in the address, which a redirect does not take to another host', async () => {
    const logins = [];
    const target = await startCalendarServer((request, response) => {
      logins.push(request.headers.authorization);
      response.end(dentist);
    });
    const first = await startCalendarServer((request, response) => {
      logins.push(request.headers.authorization);
      response.writeHead(302, { location: target.url }).end();
    });

    const { site } = await officeWith(first.url.replace('//', '//max:p%40ss@'));

    expect(logins).toEqual([`Basic ${btoa('max:p@ss')}`, undefined]);
    expect(await closedSlots(site)).toEqual(['02 15:00']);
  });

  it('stop counting once they are taken out of the setting', async () => {
    const { site } = await officeWith((await startCalendarServer(dentist)).url);
    const restarted = await createTestApp({ database: site.database });

    await runJobs(restarted);

    expect(await closedSlots(restarted)).toEqual([]);
  });

  it("keep the later answer when another instance's earlier request ends last", async () => {
    const { service, asked } = await silentServer();
    const variables = { BUSY_CALENDAR_URLS: service.url };
    const { site } = await createTestOffice({ variables });
    const slowRound = runJobs(site);
    const slowResponse = await asked;
    site.passTime(minuteMs);
    service.answer = dentist;

    await runJobs(await createTestApp({ database: site.database, variables }));
    slowResponse.end(calendar());
    await slowRound;

    expect(await closedSlots(site)).toEqual(['02 15:00']);
  });

  it.each([
    ['https://a.example/hush ftp://b.example/hush', 'must list http, https or webcal addresses (see address 2)'],
    ['https://a.example/hush,https://b.example/hush', 'must be separated by spaces alone (see address 1)'],
  ])('stop the start as %s, without quoting an address', async (BUSY_CALENDAR_URLS, message) => {
    await expect(createTestApp({ variables: { BUSY_CALENDAR_URLS } })).rejects.toThrow(
      new Error(`Please correct the environment:\n  BUSY_CALENDAR_URLS ${message}`),
    );
  });

  it('may have webcal addresses', async () => {
    const { settings } = await createTestApp({ variables: { BUSY_CALENDAR_URLS: 'webcal://a.example/hush' } });

    expect(settings.busyCalendarUrls).toEqual(['https://a.example/hush']);
  });
});

describe('when a calendar fails', () => {
  it('its last good answer holds, also after a restart, and the office says so until it answers again', async () => {
    const [other, service] = [await startCalendarServer(calendar()), await startCalendarServer(dentist)];
    const { site, office } = await officeWith(other.url, service.url);
    const variables = { BUSY_CALENDAR_URLS: `${other.url} ${service.url}` };
    service.answer = refuse(404);

    for (const instance of [site, await createTestApp({ database: site.database, variables })]) {
      site.passTime(5 * minuteMs);
      await runJobs(instance);
      expect(await closedSlots(instance)).toEqual(['02 15:00']);
    }

    const failure = { reason: 'refused', httpStatus: 404, since: '2027-03-01T14:05:00.000Z' };
    expect(await office.read('calendar/sources')).toMatchObject([
      { position: 1, failure: null },
      { position: 2, readAt: mondayMorning, failure },
    ]);
    const [task] = await office.read('inbox?apiLevel=11');
    expect(task).toMatchObject({ kind: 'task', title: 'Calendar 2 cannot be read', to: '/office/calendar' });
    expect(task.details[0]).toBe('Its server answers with the error 404');
    expect(await office.read('inbox')).toEqual([]);

    service.answer = dentist;
    await runJobs(site);
    expect(await office.read('inbox?apiLevel=11')).toEqual([]);
  });

  it.each([
    ['notCalendar', '<!doctype html><title>Dentist</title>'],
    ['notCalendar', dentist.slice(0, 70)],
    ['unreachable', (request) => request.socket.destroy()],
    ['unreachable', (request, response) => response.writeHead(302, { location: request.url }).end()],
    [
      'tooLarge',
      (_request, response) => response.setHeader('content-encoding', 'gzip').end(gzipSync(Buffer.alloc(21 * 2 ** 20))),
    ],
  ])('as %s, neither its address nor a title is kept or logged', async (reason, answer) => {
    const service = await startCalendarServer(dentist);
    const { site, office } = await officeWith(service.url);
    service.answer = answer;

    await runJobs(site);

    expect(await closedSlots(site)).toEqual(['02 15:00']);
    expect(await office.read('calendar/sources')).toMatchObject([{ failure: { reason } }]);
    expect(site.logs.join()).toContain(reason);
    expect(JSON.stringify([site.logs, await site.rows('busyCalendars')])).not.toMatch(/hush|127\.0\.0\.1|Dentist/);
  });

  it('by its silence, it is given up', async () => {
    const { service, asked } = await silentServer();
    const { site, office } = await createTestOffice({ variables: { BUSY_CALENDAR_URLS: service.url } });
    const timers = vi.spyOn(globalThis, 'setTimeout');
    onTestFinished(() => timers.mockRestore());
    const round = runJobs(site);
    await asked;

    const [runOutOfTime] = timers.mock.calls.find(([, ms]) => ms === 20_000);
    runOutOfTime();
    await round;

    expect(await office.read('calendar/sources')).toMatchObject([{ readAt: null, failure: { reason: 'timedOut' } }]);
  });

  it('by endless rules, it holds up no request, no other calendar and no stop', async () => {
    const endless = event('DTSTART:20270302T170000Z', 'RRULE:FREQ=SECONDLY;BYMONTH=2;COUNT=9');
    const services = [
      await startCalendarServer(calendar(...Array(50).fill(endless))),
      await startCalendarServer(dentist),
    ];
    const { site } = await createTestOffice({
      variables: { BUSY_CALENDAR_URLS: services.map(({ url }) => url).join(' ') },
    });

    const jobs = new JobRunner([refreshCalendars], site, site.app.log);
    jobs.start();
    await expect.poll(() => closedSlots(site), { timeout: 20_000 }).toEqual(['02 15:00']);
    await jobs.stop();

    expect((await site.rows('busyCalendars')).find(({ position }) => position === 1).triedAt).toBeNull();
  });
});
