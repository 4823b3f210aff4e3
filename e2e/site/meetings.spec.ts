import { text } from 'node:stream/consumers';
import { demoFounder, logInByApi, newAccount, registerByApi, signInAsNewClient } from '../support/accounts.ts';
import { signInAsConfirmedClient } from '../support/confirmation.ts';
import { expect, test } from '../support/fixtures.ts';
import {
  chooseSlotIn,
  fillMeeting,
  freeDays,
  freeTimes,
  getJson,
  hideSlotsOfNextHours,
  meetingByApi,
} from '../support/forms.ts';
import { invitationIn, mailTo, parseInvitation } from '../support/mail.ts';
import { heading, logIn, main, open, submitButton } from '../support/screens.ts';

const times = (scope) => scope.locator('fieldset').getByRole('button');

/** In the next month, so that no slot comes too near while the test runs. Gives the time as it is shown. */
const chooseSlot = (scope) => chooseSlotIn(scope, 1);

test.use({ timezoneId: 'Europe/Berlin' });

test('a client books, downloads, moves and cancels a meeting, and each invitation arrives', async ({
  page,
  portal,
}) => {
  const { email } = await signInAsConfirmedClient(page, portal);
  const title = 'Check-in <b>Иван</b>';
  const upcoming = page.getByRole('region', { name: 'Upcoming meetings' });
  const dialog = page.getByRole('dialog');
  await page.goto('/dashboard');
  await page.getByRole('link', { name: 'Schedule a meeting' }).click();

  const time = await chooseSlot(main(page));
  await fillMeeting(page, title);
  await submitButton(page).click();
  await expect(dialog).toContainText('Your meeting is booked');
  const download = page.waitForEvent('download');
  await dialog.getByRole('link', { name: 'Add to calendar' }).click();
  const { uid, start } = parseInvitation(await text(await (await download).createReadStream()));
  await dialog.getByRole('button', { name: 'Close' }).click();
  await expect(page.getByLabel('Title')).toHaveValue('');
  await expect(upcoming).toContainText(time);

  const booked = await mailTo(portal, email, /^Meeting booked/);
  expect(booked.text).toContain(time);
  expect(invitationIn(booked)).toEqual({ method: 'REQUEST', uid, sequence: 0, summary: title, start });

  await upcoming.getByRole('button', { name: 'Move' }).click();
  const newTime = await chooseSlot(dialog);
  await dialog.getByRole('button', { name: 'Move meeting' }).click();
  await expect(upcoming.getByRole('button', { name: 'Move', exact: true })).toBeFocused();
  await expect(upcoming).toContainText(`${newTime}–`);
  expect(invitationIn(await mailTo(portal, email, /^Meeting moved/))).toMatchObject({
    method: 'REQUEST',
    uid,
    sequence: 1,
  });

  await upcoming.getByRole('button', { name: 'Cancel' }).click();
  await expect(dialog).toHaveAccessibleName('Are you sure you want to cancel this meeting?');
  await dialog.getByRole('button', { name: 'Cancel meeting' }).click();
  await expect(upcoming).toContainText('No upcoming meetings');
  await expect(heading(page)).toBeFocused();
  expect(invitationIn(await mailTo(portal, email, /^Meeting cancelled/))).toMatchObject({
    method: 'CANCEL',
    uid,
    sequence: 2,
  });
});

test('the focus is kept after a cancellation, also in a browser whose timers run late', async ({ page }) => {
  await page.addInitScript(() => {
    const onTime = window.setTimeout;
    window.setTimeout = (callback, delay = 0, ...rest) => onTime(callback, delay + 200, ...rest);
  });
  await signInAsNewClient(page);
  await meetingByApi(page, 5);
  await open(page, '/dashboard/meetings');

  await main(page).getByRole('button', { name: 'Cancel' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel meeting' }).click();

  await expect(main(page)).toContainText('No upcoming meetings');
  await expect(heading(page)).toBeFocused();
});

test('whoever comes second for a slot is told, sees fresh slots and keeps the form', async ({ page, allowErrors }) => {
  allowErrors(/status of 409/);
  await signInAsNewClient(page);
  await page.goto('/dashboard/meetings');
  const time = await chooseSlot(main(page));
  await fillMeeting(page, 'Too late');
  await page.route(
    (url) => url.pathname === '/api/meetings',
    async (route) => {
      if (route.request().method() === 'POST')
        await page.request.post('/api/meetings', { data: { ...route.request().postDataJSON(), title: 'First' } });
      await route.continue();
    },
  );

  await submitButton(page).click();

  await expect(page.getByRole('alert')).toContainText('This time has just been taken');
  await expect(times(page).filter({ hasText: time })).toBeDisabled();
  await expect(page.getByLabel('Title')).toHaveValue('Too late');
});

test("a draft's time is dropped when it has been taken in the meantime", async ({ page }) => {
  await signInAsNewClient(page);
  await page.goto('/dashboard/meetings');
  const time = await chooseSlot(main(page));
  await fillMeeting(page, 'Drafted');
  const [draft] = Object.values(await page.evaluate(() => JSON.parse(sessionStorage['brace.drafts'])));
  await expect(
    await page.request.post('/api/meetings', { data: { ...draft, mode: 'online', timezone: 'UTC' } }),
  ).toBeOK();

  await page.reload();

  await expect(times(page).filter({ hasText: time })).toBeDisabled();
  await expect(submitButton(page)).toHaveAccessibleName('Book the meeting');
  await expect(page.getByLabel('Title')).toHaveValue('Drafted');
});

/** The server's own slots for a fixed time, all of them free whenever the test runs. */
async function openCalendarOn(page, date) {
  await signInAsNewClient(page);
  await page.clock.setFixedTime(date);
  await page.route('/api/time', (route) => route.fulfill({ json: { now: new Date(date).toISOString() } }));
  await page.route('**/api/meetings/slots?*', async (route) => {
    const slots = await (await route.fetch()).json();
    await route.fulfill({ json: slots.map((slot) => ({ ...slot, available: true })) });
  });
  await page.goto('/dashboard/meetings');
}

test("the calendar works by keyboard, follows New York's daylight time, and clears what a new choice outdates", async ({
  page,
}) => {
  await openCalendarOn(page, '2027-03-01T09:00Z');

  await page.getByRole('button', { name: 'Friday, March 12' }).press('Enter');
  await expect(times(page).first()).toHaveText('15:00');
  await times(page).first().press('Space');
  await expect(main(page)).toContainText('15:00 for you is 09:00 in New York.');

  await page.getByRole('button', { name: 'Friday, March 12' }).press('End');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Sunday, March 14' })).toBeDisabled();
  await expect(times(page).first()).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('button', { name: 'Monday, March 15' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(times(page).first()).toHaveText('14:00');
  await expect(page.getByRole('button', { pressed: true })).toHaveCount(0);

  await page.keyboard.press('PageDown');
  await expect(page.getByRole('button', { name: 'Thursday, April 15' })).toBeFocused();
  await expect(times(page)).toHaveCount(0);

  await page.getByLabel('Format').selectOption('inPerson');
  await submitButton(page).click();
  await expect(page.getByRole('alert')).toHaveText('Please choose a date and a time.');
  await expect(page.locator('[aria-invalid]')).toHaveCount(3);
});

test.describe('from Tokyo', () => {
  test.use({ timezoneId: 'Asia/Tokyo' });

  test("Friday's last slot is shown on Saturday at 06:00", async ({ page }) => {
    await openCalendarOn(page, '2027-01-04T00:00Z');
    await page.getByRole('button', { name: 'Saturday, January 16' }).click();

    await expect(times(page).last()).toHaveText('06:00');
  });
});

test('a guest loads the calendar on demand, books a consultation, and cancels it by the link in the mail', async ({
  page,
  portal,
}) => {
  const { email } = newAccount();
  const section = page.locator('#consultation');
  const early = [];
  page.on('request', (request) => /consultation/.test(request.url()) && early.push(request.url()));
  await hideSlotsOfNextHours(page);
  await open(page, '/contact');
  expect(early).toEqual([]);

  await page.getByRole('button', { name: 'Show available times' }).click();
  await freeDays(section).last().click();
  await freeTimes(section).last().click();
  await page.getByLabel('Your name').fill('A guest');
  await page.getByLabel('Address for the invitation').fill(email);
  await page.getByRole('button', { name: 'Book the consultation' }).click();
  await expect(section.getByRole('status')).toContainText(/Booked: .*:00–\d\d:30/);

  const mail = await mailTo(portal, email, /^Meeting booked/);
  const [link] = /\/cancel-consultation\S+/.exec(mail.text);
  await page.goto(link);
  await page.getByRole('button', { name: 'Cancel the consultation' }).dblclick();
  await expect(main(page)).toContainText('Your consultation is cancelled');
  await expect(heading(page)).toHaveText('Your consultation');
  expect(invitationIn(await mailTo(portal, email, /^Meeting cancelled/))).toMatchObject({
    method: 'CANCEL',
    uid: invitationIn(mail).uid,
  });
});

test('a meeting that the agency has cancelled says so, with the reason, also to a client who is moving it', async ({
  page,
  request,
  allowErrors,
}) => {
  allowErrors(/status of 404/);
  await signInAsNewClient(page);
  const { id } = await meetingByApi(page, 4);
  const upcoming = page.getByRole('region', { name: 'Upcoming meetings' });
  await page.goto('/dashboard/meetings');
  await expect(main(page)).toContainText('Times are shown in your time zone, Central European Time.');
  await upcoming.getByRole('button', { name: 'Move' }).click();
  await chooseSlotIn(page.getByRole('dialog'), 0);

  await logInByApi({ request }, demoFounder);
  await expect(await request.post(`/api/staff/meetings/${id}/cancel`, { data: { reason: 'We are ill.' } })).toBeOK();
  await page.getByRole('button', { name: 'Move meeting' }).click();

  await expect(page.getByRole('alert')).toHaveText(/^This meeting has been cancelled/);
  await expect(upcoming.getByRole('listitem')).toContainText(/Cancelled by us.*We are ill\./);
});

for (const years of [-30, 3]) {
  test(`logging in and booking work with no known zone and a clock ${years} years off`, async ({ page }) => {
    const account = await registerByApi(page);
    await page.clock.setSystemTime(Date.now() + years * 365 * 24 * 60 * 60_000);
    await page.addInitScript(() => {
      const { resolvedOptions } = Intl.DateTimeFormat.prototype;
      const own = new Intl.DateTimeFormat().resolvedOptions().timeZone;
      Intl.DateTimeFormat.prototype.resolvedOptions = function () {
        const options = resolvedOptions.call(this);
        return options.timeZone === own ? { ...options, timeZone: 'Etc/Unknown' } : options;
      };
    });
    await page.goto('/dashboard/meetings');
    await logIn(page, account);

    await chooseSlotIn(main(page), 2);
    await fillMeeting(page, 'Lost in time');
    await submitButton(page).click();

    await expect(page.getByRole('dialog')).toContainText('Your meeting is booked');
    expect(await getJson(page, '/api/meetings')).toHaveLength(1);
  });
}
