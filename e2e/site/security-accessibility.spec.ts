import { pageChecker } from '../support/accessibility.ts';
import { demoFounder, logInByApi, signInAsNewClient } from '../support/accounts.ts';
import { officePost } from '../support/billing.ts';
import { expect, test } from '../support/fixtures.ts';
import { wordsOf } from '../support/locale-words.ts';
import { orderPage } from '../support/project.ts';
import {
  findingByApi,
  findingsPage,
  officeFindingsPage,
  sampleRules,
  screenshot,
  shownFinding,
  startedTestByApi,
} from '../support/security.ts';

const unbroken = 'Donaudampfschifffahrtsgesellschaftskapitänswitwe';
const description = `# ${unbroken}\n\n| a | b |\n|-|-|\n| ${unbroken} | [b](https://example.com) |\n\n\`\`\`\n${'A'.repeat(500)}\n\`\`\``;

test.use({ viewport: { width: 360, height: 800 } });

// The two whose words are longest. The journey has the English.
for (const language of ['de', 'bg']) {
  const words = wordsOf('mf-security/src', language);
  const checkPage = pageChecker(language);

  test(`in ${language} on a phone, a penetration test is accessible to both sides and to a visitor`, async ({
    page: client,
    secondPage: office,
  }) => {
    await office.setViewportSize(client.viewportSize());
    await logInByApi(office, demoFounder);
    await signInAsNewClient(client);
    const orderNumber = await startedTestByApi(client, office, { title: unbroken });
    const finding = { title: unbroken, target: unbroken, description, severity: 'critical', attachments: screenshot };
    const { id } = await findingByApi(office, orderNumber, finding);
    await officePost(office, `findings/${id}/messages`, { message: unbroken });
    const { letterUrl } = await officePost(office, `orders/${orderNumber}/report`, { summary: description });
    await officePost(office, `orders/${orderNumber}/rules`, { ...sampleRules, targets: [`${unbroken}.example.com`] });

    await checkPage(client, orderPage(orderNumber), words.rules.open.client.proposed);
    await checkPage(client, findingsPage(orderNumber), words.retest.request);
    await client.getByRole('link', { name: unbroken }).press('Enter');
    await expect(shownFinding(client).getByRole('heading', { name: unbroken })).toBeInViewport();
    await checkPage(client, `${findingsPage(orderNumber)}?finding=F-1`, words.moves.accept);

    const { plan, issue, verdict } = words;
    await checkPage(office, `${officeFindingsPage(orderNumber)}?finding=F-1`, plan.edit, issue.label, verdict.label);
    await checkPage(office, `${officeFindingsPage(orderNumber)}/new`, words.earlier.label);
    await checkPage(office, `${officeFindingsPage(orderNumber)}/${id}`);

    await client.context().clearCookies();
    await checkPage(client, `/letter${new URL(letterUrl).search}`);
  });
}
