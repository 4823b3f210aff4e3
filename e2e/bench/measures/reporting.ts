import { setTimeout } from 'node:timers/promises';
import { demoClient, demoFounder } from '../../support/accounts.ts';
import { signIn, slowestAnswerDuring } from '../load.ts';
import { figureRow } from '../rows.ts';
import { alternate } from '../sampling.ts';

const findings = 100;
const test = '/api/staff/orders/ORD-1002';
const sentence = 'The API checks that a customer is logged in, but not that the order is theirs. ';
const description = `${sentence.repeat(8)}\n\n\`\`\`\n${'GET /v1/orders/1042 HTTP/1.1\n'.repeat(8)}\`\`\``;

export async function reporting({ browser, portal }) {
  const founder = await signIn(browser, portal, demoFounder);
  const client = await signIn(browser, portal, demoClient);

  async function call(method, path, { cookie }, body = undefined) {
    const response = await fetch(portal.url + path, { method, headers: { cookie }, body });
    // Two calls for each finding are more than an account may make in a minute.
    if (response.status === 429) {
      await setTimeout(1000 * response.headers.get('retry-after'));
      return call(method, path, { cookie }, body);
    }
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    return response.json();
  }

  // Each differs, since Typst would store equal images once.
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 }, reducedMotion: 'reduce' });
  await page.goto(`${portal.url}/services`);
  for (let number = 1; number <= findings; number++) {
    await page.evaluate((top) => scrollTo({ top, behavior: 'instant' }), number * 20);
    const form = new FormData();
    const fields = { title: `Finding ${number}`, severity: 'medium', description, remediation: sentence.repeat(3) };
    for (const [name, value] of Object.entries(fields)) form.append(name, value);
    form.append('attachments', new File([await page.screenshot()], 'screenshot.png'));
    const { id } = await call('POST', `${test}/findings`, founder, form);
    await call('POST', `/api/staff/findings/${id}/publish`, founder);
  }
  await page.close();

  // The first visitor waits for the page to be compressed.
  await (await fetch(portal.url)).arrayBuffer();

  const { ms, clientMs, homeMs } = await alternate({ report: test }, async (path) => {
    const start = performance.now();
    const issuing = call('POST', `${path}/report`, founder).then(() => performance.now() - start);
    const [clientMs, homeMs] = await Promise.all([
      slowestAnswerDuring(issuing, `${portal.url}/orders`, { cookie: client.cookie }),
      slowestAnswerDuring(issuing, portal.url),
    ]);
    return { ms: await issuing, clientMs, homeMs };
  });

  return [
    figureRow('Issuing a report of 100 findings, each with a screenshot', ms.report, { unit: 'ms' }),
    figureRow('… the slowest answer to a client meanwhile', clientMs.report, { unit: 'ms', atMost: 250 }),
    figureRow('… the longest wait for home, in all runs', homeMs.report.max, { unit: 'ms', atMost: 200 }),
  ];
}
