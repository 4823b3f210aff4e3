import { describe, expect, it } from 'vitest';
import { startAlertReceiver } from '../../testing/alert-receiver.ts';
import { factorPath, linkApp } from '../../testing/authenticator.ts';
import { readOperations } from '../../testing/every-route/operations.ts';
import { pdfText } from '../../testing/pdf-text.ts';
import { pdf, postForm } from '../../testing/support-forms.ts';
import { readAs, runJobs } from '../../testing/test-company.ts';
import { contentOf } from '../../testing/test-place.ts';
import { ana, outcome } from '../../testing/visitor.ts';
import { companyUnderTest, picture } from './testing/tested-company.ts';

const marker = 'xyzzy';
const marked = { title: marker, target: `${marker}.test`, description: marker, remediation: marker };
const markedImage = async () => new File([await picture().png().toBuffer()], `${marker}.png`);
const test = '/api/orders/ORD-1002';

/** Takes a critical finding through all that can happen to it, with the marker in every text. */
async function markedTest(options) {
  const company = await companyUnderTest(options);
  const { owner, founder, office, publish, issue } = company;
  const { id, evidence } = await publish({ ...marked, severity: 'critical' }, [await markedImage()]);
  const key = (name) => ({ 'idempotency-key': name });

  const message = { fields: { message: marker }, files: [pdf(`${marker}.pdf`)], headers: key('message') };
  const question = (await postForm(owner, `/api/findings/${id}/messages`, message)).json();
  await postForm(founder, `/api/staff/findings/${id}/messages`, message);
  await owner.patch(`/api/findings/${id}`, { state: 'riskAccepted', reason: marker }, key('move'));
  await founder.patch(`/api/staff/findings/${id}`, { title: `${marker} again` }, key('edit'));
  await founder.patch(`/api/staff/findings/${id}`, { cvss: marker });
  await issue({ summary: marker });
  await owner.post(`${test}/retest`, { message: marker }, key('retest'));
  await office.patch(`findings/${id}`, { state: 'open', note: marker });
  const { letterUrl } = await issue();

  const fileId = question.attachments[0].url.split('/').at(-1);
  return { ...company, id, letterUrl, imageUrl: evidence[0].url, ids: [id, evidence[0].id, fileId] };
}

/** What each GET of the whole API answers for the test and for these records, PDFs as their text. */
async function everyAnswer(site, visitor, ids) {
  const paths = (await readOperations(site.app))
    .filter(({ method }) => method === 'GET')
    .flatMap(({ path }) => ['ORD-1002', ...ids].map((id) => path.replace('{id}', id).replace(/\{\w+\}/g, 'ORD-1002')));

  const answers = {};
  for (const path of new Set(paths)) {
    const { headers, rawPayload, body } = await visitor.get(path);
    const text = headers['content-type'] === 'application/pdf' ? await pdfText(rawPayload) : body;
    answers[path] = `${headers['content-disposition']} ${text}`;
  }
  return answers;
}

const withMarker = (answers) => Object.keys(answers).filter((path) => answers[path].includes(marker));

describe("a finding's words", { timeout: 60_000 }, () => {
  it('are in no mail, alert, log, audit entry, inbox, letter or data download', async () => {
    const receiver = await startAlertReceiver();
    const { site, owner, office, takeMail, check, letterUrl } = await markedTest({
      variables: { ALERT_URL: receiver.url, LOG_LEVEL: 'info' },
    });
    await office.read(`findings?search=${marker}`);
    site.passTime(30 * 24 * 3_600_000);
    await runJobs(site);

    const elsewhere = {
      mail: await takeMail(),
      alerts: [receiver.posts, await site.rows('alerts')],
      log: site.logs,
      audit: [await site.rows('auditEntries'), await office.read('audit?apiLevel=13')],
      inbox: await office.read('inbox?apiLevel=13'),
      letter: [await pdfText((await owner.get(`${test}/letter.pdf`)).rawPayload), await check(letterUrl)],
      download: await readAs(owner, '/api/account/export'),
    };

    for (const [place, content] of Object.entries(elsewhere)) {
      expect.soft(JSON.stringify(content), place).not.toContain(marker);
      if (!['alerts', 'inbox'].includes(place)) expect.soft(JSON.stringify(content), place).toContain('ORD-1002');
    }
  });

  it('are in no answer to a billing member, another company or a visitor', async () => {
    const { site, billing, technical, ids } = await markedTest();

    expect(withMarker(await everyAnswer(site, technical, ids)).length).toBeGreaterThanOrEqual(8);
    for (const outsider of [billing, await site.signedInClient('ben'), site.visitor()]) {
      expect(withMarker(await everyAnswer(site, outsider, ids))).toEqual([]);
    }
  });

  it('reach no client while they are a draft, not even as a count', async () => {
    const { site, owner, founder, office, draft, issue, read, takeMail } = await companyUnderTest();
    const id = await draft({ ...marked, severity: 'critical' }, [await markedImage()]);
    const { evidence } = await office.read(`findings/${id}`);
    await founder.get(evidence[0].url);
    expect([await takeMail(), await read('downloads')]).toEqual([[], []]);
    await issue();
    await office.patch('orders/ORD-1002/report', { summary: marker });

    const answers = await everyAnswer(site, owner, [id, evidence[0].id]);

    expect(withMarker(answers)).toEqual([]);
    expect(Object.values(answers).join()).not.toContain(id);
    expect((await read('test')).counts[0]).toMatchObject({ severity: 'critical', found: 0 });
    expect(outcome(await owner.patch(`/api/findings/${id}`, { state: 'open' }))).toBe('404 notFound');
    expect(outcome(await owner.post(`/api/findings/${id}/messages`, { message: 'Hello' }))).toBe('404 notFound');
  });
});

describe('each download', { timeout: 60_000 }, () => {
  it('is recorded and shown to both sides, and a refused one is not', async () => {
    const { site, owner, technical, billing, founder, office, read, imageUrl, ids } = await markedTest();

    for (const file of ['report.pdf', 'report.pdf?version=1', 'letter.pdf', 'findings.csv', 'report.pdf?version=9']) {
      await technical.get(`${test}/${file}`);
    }
    await billing.get(`${test}/report.pdf`);
    await founder.get('/api/staff/orders/ORD-1002/report.pdf');
    await founder.get(`/api/finding-files/${ids[2]}`);
    await owner.get(imageUrl);
    await owner.get(imageUrl);
    site.passTime(24 * 3_600_000);
    await owner.get(imageUrl);

    const downloads = await read('downloads');
    expect(
      downloads.map(({ name, kind, number, times }) => `${name.split(' ')[0]} ${kind} ${number} ×${times}`),
    ).toEqual([
      `${ana.firstName} evidence 1 ×1`,
      `${ana.firstName} evidence 1 ×2`,
      'Max file 1 ×1',
      'Max report 2 ×1',
      'Tom csv null ×1',
      'Tom letter 2 ×1',
      'Tom report 1 ×1',
      'Tom report 2 ×1',
    ]);
    expect(await office.read('orders/ORD-1002/downloads')).toEqual(downloads);
  });
});

describe('required two-step login', { timeout: 60_000 }, () => {
  const protect = async (owner, requiresTwoStep) =>
    outcome(await owner.patch('/api/company/findings-protection', { requiresTwoStep }));

  it('keeps every word from members and founders who lack it, but not the letter', async () => {
    const { site, owner, technical, founder, office, id, ids } = await markedTest();
    expect(await protect(owner, true)).toBe('403 twoStepRequired');
    await linkApp(site, owner);

    expect(await protect(owner, true)).toBe('200');

    for (const reader of [technical, founder]) expect(withMarker(await everyAnswer(site, reader, ids))).toEqual([]);
    expect(outcome(await technical.patch(`/api/findings/${id}`, { state: 'open' }))).toBe('403 twoStepRequired');
    expect(await office.post(`findings/${id}/publish`)).toBe('403 twoStepRequired');
    expect(outcome(await technical.get(`${test}/letter.pdf`))).toBe('200');
    expect(await readAs(technical, '/api/tests/waiting')).toMatchObject([{ finding: { number: 1, title: '' } }]);

    await linkApp(site, technical);
    expect((await technical.get(`${test}/findings`)).body).toContain(marker);
  });

  it('is not lifted by an owner who lacks it', async () => {
    const { site, owner } = await companyUnderTest();
    const { nextCode } = await linkApp(site, owner);
    await protect(owner, true);
    await owner.post(`${factorPath}/remove`, { currentPassword: ana.password, totp: nextCode() });

    expect(await protect(owner, false)).toBe('403 twoStepRequired');
    expect(outcome(await owner.get(`${test}/findings`))).toBe('403 twoStepRequired');
  });
});

describe('erasing', { timeout: 60_000 }, () => {
  async function expectOnlyLetters({ site, check, letterUrl }) {
    const { records, files } = await contentOf(site);
    expect(JSON.stringify(records)).not.toContain(marker);
    expect(await site.rows('testFiles')).toMatchObject([{ kind: 'letter' }, { kind: 'letter' }]);
    expect(Object.keys(files).filter((key) => key.startsWith('uploads/'))).toHaveLength(2);
    expect(await check(letterUrl)).toMatchObject({ status: 'current', version: 2 });
  }

  it('takes findings, evidence and reports once the order has ended, and leaves the letters', async () => {
    const company = await markedTest();
    const { owner, office, draft, read, takeHeadings } = company;
    await draft(marked);
    expect(outcome(await owner.delete(`${test}/findings`))).toBe('409 testNotOver');
    await office.patch('orders/ORD-1002', { status: 'completed' });
    await takeHeadings();

    expect(outcome(await owner.delete(`${test}/findings`))).toBe('200');

    await expectOnlyLetters(company);
    expect(await takeHeadings()).toHaveLength(3);
    expect(await read('test')).toMatchObject({
      erasure: { name: expect.stringContaining(ana.firstName) },
      retestsLeft: 0,
    });
    expect(outcome(await owner.get(`${test}/report.pdf`))).toBe('404 notFound');
    expect(outcome(await owner.get(`${test}/letter.pdf`))).toBe('200');
    expect(await office.post('orders/ORD-1002/report')).toBe('409 findingsErased');
  });

  it("does the same when the company's last account is closed", async () => {
    const company = await markedTest();
    const { owner, technical, billing, office } = company;
    for (const number of ['ORD-1001', 'ORD-1002']) await office.patch(`orders/${number}`, { status: 'cancelled' });
    const [balance] = await office.read('invoices');
    await office.remove(`invoices/${balance.id}`);

    for (const member of [technical, billing, owner]) {
      expect(outcome(await member.post('/api/account/close', { currentPassword: ana.password }))).toBe('200');
    }

    await expectOnlyLetters(company);
    expect((await office.read('orders/ORD-1002/rules')).versions).toMatchObject([{ version: 1, contact: null }]);
  });
});
