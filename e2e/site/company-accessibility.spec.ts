import { expectAccessible } from '../support/accessibility.ts';
import { demoFounder, logInByApi, newAccount, orderByApi, registerByApi } from '../support/accounts.ts';
import { addMemberByApi, inviteByApi } from '../support/company.ts';
import { signInAsConfirmedClient } from '../support/confirmation.ts';
import { expect, test } from '../support/fixtures.ts';
import { getJson } from '../support/forms.ts';
import { wordsOf } from '../support/locale-words.ts';
import { languages } from '../support/public-pages.ts';
import { heading, main, submitButton } from '../support/screens.ts';

const unbroken = 'Donaudampfschifffahrtsgesellschaftskapitänswitwe';

test.use({ viewport: { width: 360, height: 800 } });

for (const language of languages) {
  const auth = wordsOf('mf-auth/src', language);
  const office = wordsOf('mf-office/src', language);
  const { company } = wordsOf('shared-ui/src/company', language);

  async function checkPage(page, address) {
    await test.step(address, async () => {
      await page.goto(`${address}${address.includes('?') ? '&' : '?'}lang=${language}`);
      await expect(heading(page)).toBeVisible();
      await expect(main(page).locator('[role=status][aria-label]')).toHaveCount(0);
      await expectAccessible(page);
    });
  }

  async function checkDialogs(page, openers) {
    for (const name of openers) {
      await test.step(name, async () => {
        await main(page).getByRole('button', { name }).first().click();
        await expect(page.getByRole('dialog')).toBeVisible();
        await expectAccessible(page);
        await page.keyboard.press('Escape');
        await expect(page.getByRole('dialog')).toHaveCount(0);
      });
    }
  }

  test.describe(`in ${language} on a phone`, () => {
    let owner;
    test.beforeEach(async ({ page, portal }) => {
      owner = await signInAsConfirmedClient(page, portal);
      await page.request.patch('/api/company', { data: { name: unbroken, address: 'Am Ufer 1\nWien', country: 'AT' } });
    });

    test("a company's settings and each state of an invitation are accessible", async ({
      page,
      secondPage: guest,
      portal,
      allowErrors,
    }) => {
      allowErrors(/status of 400/);
      await guest.setViewportSize(page.viewportSize());
      const member = await addMemberByApi(page, portal, 'technical', { lastName: unbroken });
      const registered = await registerByApi(guest);
      const toNewAddress = await inviteByApi(page, portal, newAccount().email, 'billing');
      const toAccount = await inviteByApi(page, portal, registered.email, 'owner');
      const data = { email: newAccount().email, currentPassword: owner.password };

      await checkPage(guest, '/join?token=old');
      await checkPage(guest, toNewAddress.path);
      await submitButton(guest).click();
      await expect(guest.getByRole('checkbox')).toHaveAttribute('aria-invalid');
      await expectAccessible(guest);
      await checkPage(guest, toAccount.path);
      await logInByApi(guest, registered);
      await checkPage(guest, toAccount.path);
      await logInByApi(guest, member);
      await checkPage(guest, toAccount.path);
      await checkPage(guest, '/dashboard/settings');

      await expect(await page.request.post('/api/account/email', { data })).toBeOK();
      await checkPage(page, '/dashboard/settings');
      const openers = [company.changeRole.label, company.remove.label, auth.confirm.callOff, auth.settings.close];
      await checkDialogs(page, openers);
    });

    test("the office's pages of a company and of a project, and their dialogs, are accessible", async ({
      page: client,
      secondPage: founder,
      portal,
    }) => {
      await founder.setViewportSize(client.viewportSize());
      await logInByApi(founder, demoFounder);
      await addMemberByApi(client, portal, 'technical');
      await inviteByApi(client, portal, newAccount().email, 'billing');
      const orderNumber = await orderByApi(client);
      async function post(page, path, data) {
        const response = await page.request.post(path, { data });
        await expect(response).toBeOK();
        return response.json();
      }
      const order = `/api/staff/orders/${orderNumber}`;
      await founder.request.patch(order, { data: { status: 'inProgress' } });
      await post(founder, `${order}/checklist`, { titles: [unbroken, 'Logo'] });
      const delivery = await post(founder, `${order}/deliveries`, { title: unbroken, link: 'example.com' });
      await post(client, `/api/orders/${orderNumber}/secrets`, { label: unbroken, value: 'x' });
      await post(client, `/api/orders/${orderNumber}/messages`, { message: unbroken });
      await post(client, `/api/deliveries/${delivery.id}/object`, { message: unbroken });

      await checkPage(founder, '/office');
      await checkPage(founder, `/office/clients?id=${(await getJson(client, '/auth/me')).id}`);
      await checkDialogs(founder, [office.clients.editCompany, office.support.open.label]);
      await checkPage(founder, `/office/orders?order=${orderNumber}`);
      await checkDialogs(founder, [
        office.deliveries.make,
        office.updates.write,
        office.checklist.add,
        office.checklist.rename,
        `${office.editing.remove}: Logo`,
        `${office.editing.remove}: ${office.conversation.messageOf.split('{{')[0]}`,
        office.orders.complete.label,
      ]);

      await founder.request.patch(order, { data: { status: 'completed' } });
      await checkPage(founder, `/office/orders?order=${orderNumber}`);
    });
  });
}
