import { expectAccessible, pageChecker } from '../support/accessibility.ts';
import { demoFounder, logInByApi, newAccount, orderByApi } from '../support/accounts.ts';
import { invoiceByApi, offerByApi, officePost } from '../support/billing.ts';
import { signInAsConfirmedClient } from '../support/confirmation.ts';
import { expect, test } from '../support/fixtures.ts';
import { getJson, requestByApi } from '../support/forms.ts';
import { wordsOf } from '../support/locale-words.ts';
import { languages } from '../support/public-pages.ts';
import { retainerByApi } from '../support/retainers.ts';
import { main, submitButton } from '../support/screens.ts';

const unbroken = 'Donaudampfschifffahrtsgesellschaftskapitänswitwe';
const lines = [{ description: unbroken, quantity: 1.5, unitCents: 600_000_000 }];

test.use({ viewport: { width: 360, height: 800 } });

for (const language of languages) {
  const words = wordsOf('mf-billing/src', language);
  const checkPage = pageChecker(language);

  async function checkRefusedForm(page, address) {
    await page.goto(`${address}${address.includes('?') ? '&' : '?'}lang=${language}`);
    await submitButton(page).click();
    await expect(main(page).locator('[aria-invalid]').first()).toBeFocused();
    await expectAccessible(page);
  }

  test(`in ${language} on a phone, offers, invoices and hours are accessible to both sides`, async ({
    page: client,
    secondPage: office,
    portal,
  }) => {
    await office.setViewportSize(client.viewportSize());
    await logInByApi(office, demoFounder);
    const { email } = await signInAsConfirmedClient(client, portal);
    await client.request.patch('/api/company', { data: { name: unbroken, country: 'AT', taxId: 'ATU1' } });
    const {
      id: clientId,
      company: { id: companyId },
    } = await getJson(client, '/auth/me');
    const orderNumber = await orderByApi(client);
    const draft = await officePost(office, 'invoices', { companyId, lines });
    const { id, number, issuedOn } = await invoiceByApi(office, companyId, lines);
    await officePost(office, `invoices/${id}/payments`, { amountCents: 100, paidOn: issuedOn, note: unbroken });
    await officePost(office, `invoices/${id}/credits`, { amountCents: 100, reason: unbroken });
    const offer = await offerByApi(office, portal, email, { companyId, language, title: unbroken, lines });
    const toLead = await offerByApi(office, portal, newAccount().email, { language });
    const [overdue] = await getJson(office, '/api/staff/invoices?search=Englische');

    const retainer = await retainerByApi(client, office, unbroken);
    const { id: requestId } = await requestByApi(client, { subject: unbroken });
    await officePost(office, 'time', { requestId, minutes: 5999, note: unbroken });

    await checkPage(client, `/dashboard/retainers/${retainer.orderNumber}`, words.retainer.tier.label);
    await checkPage(client, '/dashboard/invoices');
    await checkPage(client, `/dashboard/invoices/${number}`);
    await checkPage(client, `/dashboard/offers/${offer.id}`, words.answer.decline);
    await client.context().clearCookies();
    await checkRefusedForm(client, toLead.link);

    await checkPage(office, '/office/money', words.export.button, new RegExp(`^${words.issueAll.open}`));
    await checkPage(office, '/office/retainers');
    await checkPage(office, `/office/retainers/${retainer.orderNumber}`);
    await checkPage(office, `/office/support?request=${requestId}`, `${words.time.correct}: ${unbroken}`);
    await checkPage(office, `/office/invoices/${draft.id}`, words.draft.edit);
    await checkPage(
      office,
      `/office/invoices/${overdue.id}`,
      words.payment.record,
      words.credit.label,
      words.waive.label,
    );
    await checkPage(office, `/office/offers/${offer.id}`);
    await checkPage(office, `/office/orders?order=${orderNumber}`, words.confirm.label);
    await checkRefusedForm(office, '/office/offers/new');
    await checkRefusedForm(office, `/office/invoices/new?client=${clientId}`);
  });
}
