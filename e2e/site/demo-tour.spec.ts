import { demoClient, demoFounder, logInByApi } from '../support/accounts.ts';
import { expect, test } from '../support/fixtures.ts';
import { heading, main, open } from '../support/screens.ts';

// In the shared demo, other tests' orders would push the samples off the first page.
test.use({ ownPortal: { args: ['--demo'] } });

// The README sends a newcomer these ways: the links to click, and what the page then offers.
const tours = [
  {
    account: demoClient,
    start: '/dashboard',
    stops: [
      [['Read offer'], 'A site for the summer camp'],
      [['Review'], 'Ask for changes'],
      [['View invoice'], 'Due before work starts'],
      [['Details'], 'left of 10 hr'],
      [['Read the finding'], 'Any customer can read any order'],
      [['Online shop test', 'Open the findings'], 'Reports and letters'],
    ],
  },
  {
    account: demoFounder,
    start: '/office',
    stops: [
      [['Company website'], 'Issue'],
      [['Orders', 'Company website'], 'The finished site'],
      [['Money'], 'Who owes what'],
      [['Hours'], 'Outdoor magazine'],
      [['Orders', 'Customer API review'], 'Rules of engagement'],
      [['Orders', 'Online shop test'], 'letter'],
    ],
  },
];

for (const { account, start, stops } of tours) {
  test(`the demo leads from ${start} to each part in a click or two`, { tag: '@slow' }, async ({ page }) => {
    await logInByApi(page, account);

    for (const [links, text] of stops) {
      await open(page, start);
      for (const name of links) {
        await main(page).getByRole('link', { name, exact: true }).click();
        // The first page may have a link with the next one's name.
        await expect(heading(page)).not.toHaveText(/^(Welcome back|Inbox)/);
      }
      await expect(page).not.toHaveURL(start);
      await expect(main(page)).toContainText(text);
    }
  });
}
