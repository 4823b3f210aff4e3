import { once } from 'node:events';
import { createServer } from 'node:http';

/** A calendar that has been read, and one that fails. */
async function addBusyCalendars(agency) {
  const day = agency.day(2).replaceAll('-', '');
  const event = ['BEGIN:VEVENT', 'UID:dentist', `DTSTART:${day}T150000Z`, `DTEND:${day}T160000Z`, 'END:VEVENT'];
  const calendar = ['BEGIN:VCALENDAR', 'VERSION:2.0', ...event, 'END:VCALENDAR', ''].join('\r\n');
  const server = createServer(({ url }, response) => response.writeHead(url === '/max.ics' ? 200 : 404).end(calendar));
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const origin = `http://127.0.0.1:${server.address().port}`;
  agency.settings.busyCalendarUrls = [`${origin}/max.ics`, `${origin}/moved.ics`];
  await agency.runJobs();
  agency.settings.busyCalendarUrls = [];
  server.close().closeAllConnections();
}

/** No days may pass after it, since the next round of jobs forgets calendars that are not in the settings. */
export async function addMeetings(agency, { owner, clientId }) {
  const { office } = agency;
  const zone = { timezone: 'Europe/Sofia', utcOffset: 120 };
  const meeting = { type: 'progress-review', mode: 'online', title: 'Преглед', description: 'На кошницата.' };

  async function freeTime(daysAhead) {
    const slots = await owner.get(`/api/meetings/slots?date=${agency.day(daysAhead)}&timezone=America/New_York`);
    return slots.find(({ available }) => available).startTime;
  }
  const book = async () => owner.post('/api/meetings', { ...meeting, ...zone, startTime: await freeTime(7) });

  const moved = await book();
  await owner.patch(`/api/meetings/${moved.id}`, { startTime: await freeTime(14) });
  await owner.delete(`/api/meetings/${(await book()).id}`);
  await office.post(`meetings/${(await book()).id}/cancel`, { reason: 'Болни сме.' });
  await office.post('meetings', {
    ...meeting,
    mode: 'inPerson',
    location: 'София',
    clientId,
    startTime: await freeTime(7),
  });
  await office.patch('calendar/slots', { isBlocked: true, startTime: await freeTime(7) });
  await office.post('consultations', { name: 'Гост', email: 'guest@example.com', startTime: await freeTime(7) });
  await addBusyCalendars(agency);

  owner.keep('/api/meetings');
  office.keep('meetings');
}
