import { randomBytes } from 'node:crypto';
import { logInByApi } from '../support/accounts.ts';
import { addMemberByApi } from '../support/company.ts';
import { signInAsConfirmedClient } from '../support/confirmation.ts';
import { download } from '../support/download.ts';
import { expect, test } from '../support/fixtures.ts';
import { attach, attached, getJson } from '../support/forms.ts';
import { button, confirm, pressAndConfirm, region } from '../support/office.ts';
import { fillSecret, orderPage, runningOrder, sendMessage, timeline, waitingRows } from '../support/project.ts';
import { main, sidebar } from '../support/screens.ts';

// Larger than a support request may carry.
const zip = {
  name: 'Лого и снимки.zip',
  mimeType: 'application/zip',
  buffer: Buffer.concat([Buffer.from('PK\x03\x04'), randomBytes(11 * 1024 * 1024)]),
};
const password = '  two spaces first\nand a second line ';

async function deliver(office, title, { isFinal }) {
  await button(office, 'Make a delivery').click();
  const dialog = office.getByRole('dialog');
  await dialog.getByLabel('Title').fill(title);
  await dialog.getByLabel('Link').fill('staging.example.com');
  await dialog.getByLabel('This is the final delivery').setChecked(isFinal);
  await confirm(office, 'Deliver');
}

test('a founder, an owner and a technical member play a project from the first message to the warranty', async ({
  page: owner,
  secondPage: office,
  thirdPage: member,
  portal,
}) => {
  await signInAsConfirmedClient(owner, portal, { firstName: 'Olga', lastName: 'Owner' });
  await logInByApi(member, await addMemberByApi(owner, portal, 'technical', { firstName: 'Theo', lastName: 'Tech' }));
  const { orderNumber } = await runningOrder(owner, office.request, { tier: 'standard', amount: 5000 });
  const openOffice = () => office.goto(`/office/orders?order=${orderNumber}`);

  await test.step('the owner sends a ZIP, and the founder gets the same bytes', async () => {
    await owner.goto(orderPage(orderNumber));
    await attach(owner, zip);
    await expect(attached(owner)).toHaveCount(1);
    await sendMessage(owner, 'Here is the <b>logo</b>.');
    await expect(timeline(owner)).toHaveText([/^You.*Here is the <b>logo<\/b>\..*11 MB/]);

    await openOffice();
    await expect(timeline(office)).toHaveText([/^Olga Owner/]);
    const saved = await download(office, zip.name);
    expect(saved.name).toBe(zip.name);
    expect(saved.buffer.equals(zip.buffer)).toBe(true);
  });

  await test.step("the founder's answer and request wait on the member's dashboard", async () => {
    // The owner's open page would see the answer first, for the whole company.
    await owner.goto('/dashboard');
    await sendMessage(office, 'Thank you. Who holds the domain?');
    await button(office, 'Add items').click();
    await office.getByLabel('Items, one to a line').fill('Access to your domain');
    await confirm(office, 'Add items');

    await member.goto('/dashboard');
    await expect(waitingRows(member)).toHaveText([/Access to your domain/, /We have written to you/]);
    await expect(main(member)).toContainText('2 things wait for you.');
    await expect(member.locator('a[href*="new-order"]')).toHaveCount(0);
    await member.getByRole('link', { name: 'Read' }).click();
    await expect(timeline(member)).toHaveText([/Who holds the domain/, /^Olga Owner/]);
    await owner.goto(orderPage(orderNumber));
  });

  await test.step('the member shares a secret and ticks the item, and sees who has revealed it', async () => {
    await fillSecret(member, 'Domain login', password);
    await confirm(member, 'Share');
    await member.getByRole('checkbox', { name: 'Access to your domain' }).check();
    await expect(region(member, 'We need from you')).toContainText('Theo Tech');

    await openOffice();
    await button(office, 'Reveal: Domain login').click();
    await expect(office.getByRole('textbox', { name: 'Domain login' })).toHaveValue(password);
    await button(office, 'Hide: Domain login').click();
    await expect(office.getByRole('textbox', { name: 'Domain login' })).toHaveCount(0);

    await sidebar(member).getByRole('link', { name: 'Dashboard' }).click();
    await expect(member.getByText('Nothing waits for you')).toBeVisible();
  });

  await test.step('the member asks for changes to the first delivery', async () => {
    await deliver(office, 'The finished site', { isFinal: true });
    await member.reload();
    await member.getByRole('link', { name: 'Review' }).click();
    await expect(region(member, 'Secrets')).toContainText(/Shared by Theo Tech.*Revealed by .*\(Brace Studio\)/);

    const delivery = region(member, 'The finished site');
    await expect(delivery).toContainText(/7 business days left.*counts as accepted after.*30-day warranty/);
    await expect(delivery.getByRole('link')).toHaveAttribute('href', 'https://staging.example.com');
    await button(delivery, 'Ask for changes').click();
    await member.getByLabel('What should we change?').fill('The team page is missing.');
    await button(delivery, 'Ask for changes').click();
    await expect(delivery).toContainText('we are on it');
    await expect(delivery).not.toContainText('counts as accepted');
  });

  await test.step('the owner, whose page has stayed open, accepts the second, and the warranty starts', async () => {
    await openOffice();
    await expect(timeline(office).first()).toContainText(/Theo Tech.*Asked for changes.*The team page is missing/);
    await deliver(office, 'With the team page', { isFinal: true });

    await expect(region(owner, 'With the team page')).toBeVisible();
    await pressAndConfirm(owner, 'Accept');
    await expect(timeline(owner)).toHaveText([
      /^Olga Owner.*Accepted: With the team page/,
      /Delivered: With the team page/,
      /^Theo Tech.*Asked for changes: The finished site/,
      /Delivered: The finished site/,
      /Who holds the domain/,
      /^You/,
    ]);

    const { status, warrantyUntil, supportUntil } = await getJson(owner, `/orders/${orderNumber}`);
    const days = [warrantyUntil, supportUntil].map((day) =>
      new Date(day).toLocaleDateString('en', { dateStyle: 'long', timeZone: 'UTC' }),
    );
    expect(status).toBe('completed');
    await expect(region(owner, 'Warranty and support').getByRole('definition')).toHaveText(days);
    await expect(region(owner, 'Secrets')).toContainText('Will be erased on');
    await openOffice();
    await expect(region(office, 'Details')).toContainText(days[0]);
  });
});
