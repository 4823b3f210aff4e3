import { interactionRows, moreOf, showRows } from '../interactions.ts';
import { withLongOrders } from '../long-orders.ts';

const contents = { messages: 1000, updates: 500 };
// Each run shows 50 more, so the last ones have the whole timeline on the page.
const shownAtFirst = 1050;

const entries = 'main [class*=entries] > ol > li';
const replyForm = 'form:has([name=message])';
const dialog = 'dialog[open]';
const noDialog = { selector: dialog, atLeast: 0, atMost: 0 };

const buttonNamed = (page, text) => page.locator('main button', { hasText: text }).first();

async function converse(person, page, dialogs) {
  await person.click('showing earlier entries', buttonNamed(page, 'Show earlier'), await moreOf(page, entries));

  const link = `https://shop.example/${Date.now()}`;
  const field = page.locator(`${replyForm} textarea`);
  await person.click('entering the reply field', field, 'textarea:focus');
  await person.type('typing a reply', 'Thanks', 'textarea:focus');
  await field.fill(link);
  await person.click('sending it', page.locator(`${replyForm} [type=submit]`), `${entries} [href="${link}"]`);

  const box = page.locator('main li [type=checkbox]');
  const ticked = (await box.isChecked()) ? ':not(:has(p))' : ':has(p)';
  await person.click('ticking the checklist', box, `main li:has([type=checkbox])${ticked}`);

  for (const [name, opener] of Object.entries(dialogs)) {
    await person.click(`opening the dialog for ${name}`, opener(page), dialog);
    await person.press(`closing the dialog for ${name}`, 'Escape', noDialog);
  }
  await person.switchLanguage(entries);
}

const clientDialogs = { 'a password': (page) => buttonNamed(page, 'Share a password safely') };
const officeDialogs = {
  'an update': (page) => buttonNamed(page, 'Post an update'),
  'a removal': (page) => page.locator(`${entries} button`).first(),
};

export function conversing(bench) {
  return withLongOrders(bench, [contents, contents], async ({ url, client, founder, orderNumbers }) => {
    const prepare = (page) => showRows(page, entries, 'Show earlier', shownAtFirst);
    const clientRows = await interactionRows(bench.browser, {
      title: 'An order with 1,000 messages and 500 updates',
      url: `${url}/dashboard/progress?order=${orderNumbers[0]}`,
      login: client,
      prepare,
      work: (person, page) => converse(person, page, clientDialogs),
    });
    const officeRows = await interactionRows(bench.browser, {
      title: 'The same order in the office',
      url: `${url}/office/orders?order=${orderNumbers[1]}`,
      login: founder,
      prepare,
      work: (person, page) => converse(person, page, officeDialogs),
    });
    return [...clientRows, ...officeRows];
  });
}
