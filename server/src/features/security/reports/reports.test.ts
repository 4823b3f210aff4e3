import { getDocumentProxy } from 'unpdf';
import { describe, expect, it, vi } from 'vitest';
import { pdfText } from '../../../testing/pdf-text.ts';
import { readAs } from '../../../testing/test-company.ts';
import { publishPages } from '../../../testing/test-site.ts';
import { outcome } from '../../../testing/visitor.ts';
import { companyUnderTest, companyWithTest, picture, sampleRules } from '../testing/tested-company.ts';

const download = async (visitor, file) => (await visitor.get(`/api/orders/ORD-1002/${file}`)).rawPayload;
const textOf = async (visitor, file) => pdfText(await download(visitor, file));
const image = async () => new File([await picture().png().toBuffer()], 'proof.png');

/** Holds a report at its first image, until `release` is called. */
function holdReport({ files }) {
  const read = files.read.bind(files);
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const reached = new Promise((resolve) => {
    vi.spyOn(files, 'read').mockImplementation(async (key) => {
      if (key.startsWith('uploads/')) {
        resolve();
        await released;
      }
      return read(key);
    });
  });
  return { reached, release };
}

describe('the report', { timeout: 60_000 }, () => {
  it('is the final delivery, which drafts the balance, and whose acceptance leaves the re-test to do', async () => {
    const { owner, office, post, publish, issue, read, takeHeadings } = await companyUnderTest();
    await publish();
    expect(outcome(await owner.get('/api/orders/ORD-1002/report.pdf'))).toBe('404 notFound');

    await issue({ summary: 'One **serious** weakness.' });
    await post('orders/ORD-1002/report');

    const deliveries = await read('deliveries');
    expect(deliveries).toMatchObject([{ isFinal: true, status: 'open', acceptBy: '2027-03-10', attachments: [] }]);
    expect(await office.read('invoices?orderNumber=ORD-1002')).toMatchObject([{ status: 'draft' }]);
    expect(await takeHeadings()).toHaveLength(4);
    expect(await textOf(owner, 'report.pdf')).toMatch(/One serious weakness.*shop\.example\.com.*Let it work once/);

    await owner.post(`/api/deliveries/${deliveries[0].id}/accept`);
    const { status, progress } = await readAs(owner, '/orders/ORD-1002');
    expect(status).toBe('completed');
    expect(progress.filter(({ completed }) => !completed)).toMatchObject([{ title: 'Re-test' }]);
  });

  it('is delivered again after an objection', async () => {
    const { owner, issue, read } = await companyUnderTest();
    await issue();
    await owner.post(`/api/deliveries/${(await read('deliveries'))[0].id}/object`, { message: 'The dates are wrong.' });

    await issue();

    expect((await read('deliveries')).map(({ status }) => status)).toEqual(['open', 'objected']);
  });

  it('is frozen, made once for a repeat, and refused to a founder who has missed one', async () => {
    const { owner, office, post, publish, read } = await companyUnderTest();
    const { id } = await publish();
    const issueOnce = () => post('orders/ORD-1002/report', { version: 0 }, { 'idempotency-key': 'once' });
    const [first, repeat] = await Promise.all([issueOnce(), issueOnce()]);
    const before = await download(owner, 'report.pdf');

    await office.patch(`findings/${id}`, { title: 'Renamed' });

    expect(repeat).toEqual(first);
    expect(await office.post('orders/ORD-1002/report', { version: 0 })).toBe('409 editConflict');
    expect((await read('test')).reports).toHaveLength(1);
    expect(await download(owner, 'report.pdf')).toEqual(before);
  });

  it("has its headings in the client's language, and prints whatever a finding holds as text", async () => {
    const { owner, publish, issue } = await companyUnderTest();
    await owner.patch('/api/account', { language: 'bg' });
    const awkward = '<script>alert(1)</script> [x](javascript:alert(1)) #import "x" $y$ @z (c) &lt; ![a](b.png)';
    const table = '| a | |\n|-|-|\n| | *c* **** [](https://example.com) |';
    const wide = `${'|a'.repeat(8)}|\n${'|-'.repeat(8)}|\n${'|TLS_RSA_WITH_RC4_128_SHA'.repeat(8)}|`;
    await publish({
      title: '#panic("x") 中',
      description: `${awkward}\n\n${table}\n\n${wide}\n\n#\n\n-\n\n>\n\n0. zero\n\n\`\`\`\n\`\`\`\n\n\`\`\`\n${'A'.repeat(5000)}\n\`\`\``,
      remediation: `${'>'.repeat(300)} deep`,
    });

    await issue();

    const pdf = await download(owner, 'report.pdf');
    const text = await pdfText(pdf);
    for (const part of ['Как да се отстрани', awkward, '#panic("x") [U+4E2D]', 'deep']) expect(text).toContain(part);
    expect(text.match(/A{3,}/g).join('').length).toBeGreaterThanOrEqual(4998);

    const document = await getDocumentProxy(new Uint8Array(pdf));
    for (let number = 1; number <= document.numPages; number++) {
      const page = await document.getPage(number);
      const ends = (await page.getTextContent()).items.map(({ transform, width }) => transform[4] + width);
      expect(Math.max(...ends)).toBeLessThan(page.view[2] - 50);
    }
  });

  it('of 100 findings with images holds up neither a read, a write nor an invoice, and takes in a change', async () => {
    const { site, owner, office, post, publish, issue, read } = await companyUnderTest();
    const files = [await image()];
    for (let number = 1; number <= 100; number++) {
      await publish({ title: `Weakness number ${number}.` }, files);
      // Each account may make only so many writes a minute.
      site.passTime(60_000);
    }
    const { id: companyId } = await readAs(owner, '/api/company');
    const { reached, release } = holdReport(site);

    const issuing = issue();
    await reached;
    const [first] = await read('findings');
    await owner.patch(`/api/findings/${first.id}`, { state: 'riskAccepted', reason: 'Said while it printed.' });
    const { id } = await post('invoices', { companyId, lines: [{ description: 'Work', quantity: 1, unitCents: 100 }] });
    expect(await office.post(`invoices/${id}/issue`)).toBe('200');
    release();

    expect(await issuing).toMatchObject({ version: 1 });
    const text = await textOf(owner, 'report.pdf');
    expect(text.match(/F-\d+, image 1/g)).toHaveLength(100);
    expect(text).toContain('Said while it printed.');
  });

  it('issues nothing if an image is lost, or while no page could check the letter', async () => {
    const { site, office, publish, read } = await companyUnderTest();
    const { evidence } = await publish({}, [await image()]);
    await site.files.remove(`uploads/${evidence[0].id}`);

    expect(await office.post('orders/ORD-1002/report')).toBe('503 pdfFailed');
    await publishPages(site, []);
    expect(await office.post('orders/ORD-1002/report')).toBe('409 pageNotLive');
    expect([(await read('test')).reports, await read('deliveries')]).toEqual([[], []]);
  });

  it('can be prepared and read as a draft first', async () => {
    const { founder, office, setTime, read } = await companyUnderTest();
    const path = 'orders/ORD-1002/report';
    setTime('2027-03-09T15:00:00.000Z');
    expect(await office.read(path)).toMatchObject({ testedFrom: '2027-03-01', testedTo: '2027-03-05', delivers: true });

    expect(await office.patch(path, { testedTo: '2027-03-10' })).toBe('400 invalidInput');
    await office.patch(path, { summary: 'Alles gut.', language: 'de', version: 0 });
    expect(await office.patch(path, { summary: 'Mine', version: 0 })).toBe('409 editConflict');

    expect(await pdfText((await founder.get(`/api/staff/${path}-preview.pdf`)).rawPayload)).toMatch(
      /ENTWURF.*Alles gut/,
    );
    expect((await read('test')).reports).toEqual([]);
  });
});

describe('the letter', { timeout: 60_000 }, () => {
  it('gives scope, dates and counts, and a link at which anybody finds the same and no more', async () => {
    const { site, owner, publish, issue, check } = await companyUnderTest();
    await owner.patch('/api/company', { name: 'Trail Shop' });
    const { id } = await publish();
    await owner.patch(`/api/findings/${id}`, { state: 'readyForRetest' });

    const { letterUrl } = await issue();

    const text = await textOf(owner, 'letter.pdf');
    for (const part of ['Trail Shop', '203.0.113.0/28', 'March 1, 2027', 'High 1 0 0 1', letterUrl]) {
      expect(text).toContain(part);
    }
    const { counts, ...rest } = await check(letterUrl);
    expect(counts[1]).toEqual({ severity: 'high', found: 1, fixed: 0, riskAccepted: 0, open: 1 });
    expect(rest).toEqual({
      agency: site.settings.site.name,
      company: 'Trail Shop',
      orderNumber: 'ORD-1002',
      version: 1,
      issuedOn: '2027-03-01',
      issuedBy: expect.stringContaining('Max'),
      targets: ['shop.example.com', '203.0.113.0/28'],
      testedFrom: '2027-03-01',
      testedTo: '2027-03-01',
      retestedOn: null,
      status: 'current',
    });
    expect(await check(`${letterUrl.replace(/\w{8}$/, (end) => ` ${end.toUpperCase()}`)}.`)).toMatchObject(rest);
    expect(await check(letterUrl.slice(0, -1))).toMatchObject({ code: 'notFound' });
  });

  it('keeps the scope that was tested when the rules change later, unless a founder corrects it', async () => {
    const { owner, issue, check } = await companyUnderTest();
    const scopeOf = async (changes) => (await check((await issue(changes)).letterUrl)).targets;
    await issue();

    await owner.post('/api/orders/ORD-1002/rules', { ...sampleRules, targets: ['never-tested.example.org'] });

    expect(await scopeOf()).toEqual(sampleRules.targets);
    expect(await scopeOf({ scope: ['shop.example.com\nThe app'] })).toEqual(['shop.example.com', 'The app']);
  });

  it('leaves out of its scope what is no target in a released authorisation', async () => {
    const { owner, office, issue, check } = await companyWithTest();
    const targets = 'shop.example.com\nlogin admin / hunter2';
    await owner.post('/api/orders/ORD-1002/authorisation', { targets, confirmed: true });
    await office.patch('orders/ORD-1002', { status: 'inProgress' });

    expect((await check((await issue()).letterUrl)).targets).toEqual(['shop.example.com']);
    expect(await textOf(owner, 'report.pdf')).not.toContain('hunter2');
  });

  it('says when it has been replaced or withdrawn, and a withdrawn one is no longer handed out', async () => {
    const { owner, post, issue, check } = await companyUnderTest();
    const letters = [await issue(), await issue()];
    const statuses = () => Promise.all(letters.map(async ({ letterUrl }) => (await check(letterUrl)).status));
    expect(await statuses()).toEqual(['replaced', 'current']);

    await post('orders/ORD-1002/letter/withdraw', { version: 2 });

    expect(await statuses()).toEqual(['replaced', 'withdrawn']);
    expect(await textOf(owner, 'letter.pdf?version=1')).toContain('Version 1');
    expect(outcome(await owner.get('/api/orders/ORD-1002/letter.pdf'))).toBe('404 notFound');
  });
});

describe('the re-test', { timeout: 60_000 }, () => {
  const path = '/api/orders/ORD-1002/retest';

  it('is asked for once, also after completion, and ends with the report that has its verdicts', async () => {
    const { owner, technical, office, publish, issue, read, check, setTime } = await companyUnderTest();
    const tasks = async () => (await office.read('inbox?apiLevel=11')).filter(({ topic }) => topic === 'security');
    const { id } = await publish();
    await issue();
    await owner.post(`/api/deliveries/${(await read('deliveries'))[0].id}/accept`);
    setTime('2027-04-20T15:00:00.000Z');

    const outcomes = await Promise.all([owner.post(path), technical.post(path, { message: 'It is live.' })]);
    expect(outcomes.map(outcome).sort()).toEqual(['200', '409 retestUsed']);
    await issue();
    expect(await tasks()).toMatchObject([{ title: 'Shop review', details: ['Re-test requested', 'ORD-1002'] }]);

    await office.patch(`findings/${id}`, { state: 'fixed' });
    const { letterUrl } = await issue();

    expect(await tasks()).toEqual([]);
    expect(await check(letterUrl)).toMatchObject({ testedTo: '2027-03-01', retestedOn: '2027-04-20' });
    expect(await textOf(owner, 'report.pdf')).toContain('Re-tested on April 20, 2027: fixed');
    expect(await textOf(owner, 'report.pdf?version=1')).not.toContain('Re-tested');
    expect((await readAs(owner, '/orders/ORD-1002')).progress.at(-1).completed).toBe(true);
    expect(await read('deliveries')).toHaveLength(1);
  });

  it('can be granted again, one at a time, and finished without a report', async () => {
    const { owner, post, read } = await companyUnderTest();
    await owner.post(path);
    await post('orders/ORD-1002/retest/finish');
    expect((await read('test')).retests).toMatchObject([{ finishedAt: expect.any(String) }]);
    expect(outcome(await owner.post(path))).toBe('409 retestUsed');

    await post('orders/ORD-1002/retest/grant');
    await post('orders/ORD-1002/retest/grant');

    expect([outcome(await owner.post(path)), outcome(await owner.post(path))]).toEqual(['200', '409 retestUsed']);
  });
});
