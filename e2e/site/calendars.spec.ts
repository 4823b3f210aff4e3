import { once } from 'node:events';
import { createServer } from 'node:http';
import { expectAccessible } from '../support/accessibility.ts';
import { logInByApi } from '../support/accounts.ts';
import { botToken } from '../support/bot-tokens.ts';
import { expect, test } from '../support/fixtures.ts';
import { invitationIn, mailTo } from '../support/mail.ts';
import { button, choosePassword, confirm, officeTab, region, resetLinkIn } from '../support/office.ts';
import { main } from '../support/screens.ts';

const boss = { email: 'boss@agency.test', password: 'Seven-lanterns-42!' };
const gus = { firstName: 'Gus', lastName: 'Guest', email: 'gus@example.com' };
const workingHours = { days: ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'], from: '04:00', to: '07:00' };
const everyMorning = `BEGIN:VCALENDAR
BEGIN:VEVENT
DTSTART;TZID=Eastern Standard Time:20200101T050000
DURATION:PT30M
RRULE:FREQ=DAILY
END:VEVENT
END:VCALENDAR`;

// The demo reads no calendars.
test.use({
  ownPortal: async ({ browserName: _ }, use) => {
    const service = createServer(({ url }, response) =>
      response.writeHead(url === '/a.ics' ? 200 : 404).end(everyMorning),
    );
    await once(service.listen(0, '127.0.0.1'), 'listening');
    const origin = `http://127.0.0.1:${service.address().port}`;
    await use({ env: { BUSY_CALENDAR_URLS: `${origin}/a.ics ${origin}/gone.ics` }, siteConfig: { workingHours } });
    service.close();
  },
});

test('a founder sees busy times and a failing calendar, and books and moves a call for an enquirer', async ({
  page,
  portal,
}) => {
  const day = new Date(Date.now() + 5 * 24 * 60 * 60_000).toISOString().slice(0, 10);
  const dialog = page.getByRole('dialog');
  const time = dialog.getByLabel('Time (New York)');
  const enquiry = { ...gus, serviceType: 'security', message: 'Can we talk about our shop?' };
  const recaptchaToken = await botToken(page.request, 'enquiry');
  await expect(await page.request.post('/api/enquiries', { data: { ...enquiry, recaptchaToken } })).toBeOK();
  await choosePassword(page, resetLinkIn(await portal.command('staff', 'add', boss.email)), boss.password);
  await logInByApi(page, boss);

  await page.goto('/office');
  await expect(main(page)).toContainText(/Calendar 2 cannot be read.*error 404/);
  await page.getByRole('link', { name: enquiry.message }).click();
  await button(page, 'Book a consultation').click();
  await dialog.getByLabel('Show seven days from').fill(day);
  await expect(time.getByRole('option')).toHaveText([/Choose/, ...Array(7).fill([/04:00/, /06:00/]).flat()]);
  await time.selectOption({ index: 1 });
  await dialog.getByLabel('Their time zone').selectOption('Europe/Berlin');
  await expectAccessible(page);
  await confirm(page, 'Book and invite');
  await expect(region(page, 'Meetings')).toContainText('04:00');
  expect((await mailTo(portal, gus.email, /booked/)).text).toContain('Central European');

  await officeTab(page, 'Calendar').click();
  await expect(page.getByRole('alert')).toContainText(/Calendar 2 cannot be read.*never been read/);
  await page.goto(`/office/calendar?week=${day}`);
  await expect(button(page, '05:00 Busy').last()).toBeVisible();
  await button(page, '04:00 Gus Guest').click();
  await button(dialog, 'Move meeting').click();
  await time.selectOption({ index: 1 });
  await confirm(page, 'Move meeting');
  await expect(button(page, '06:00 Gus Guest')).toBeVisible();
  expect(invitationIn(await mailTo(portal, gus.email, /moved/)).sequence).toBe(1);
});
