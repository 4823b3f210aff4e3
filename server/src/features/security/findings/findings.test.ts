import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { encodeForm, filesOnDisk, pdf, postForm } from '../../../testing/support-forms.ts';
import { readAs } from '../../../testing/test-company.ts';
import { outcome } from '../../../testing/visitor.ts';
import { companyUnderTest, companyWithTest, picture, sampleFinding } from '../testing/tested-company.ts';
import { scoreVector } from './cvss.ts';

const path = '/api/staff/orders/ORD-1002/findings';
const scripting = 'CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:C/C:L/I:L/A:N';
const local = 'CVSS:4.0/AV:L/AC:L/AT:P/PR:L/UI:N/VC:H/VI:H/VA:H/SC:N/SI:N/SA:N';
const worst = 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H';

describe('a CVSS vector', () => {
  it.each([
    [scripting, 6.1, 'medium'],
    [local, 7.3, 'high'],
    [worst, 9.8, 'critical'],
    [`${local}/E:U/U:Red`, 4.4, 'medium'],
    ['CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:C/C:N/I:N/A:N', 0, 'info'],
  ])('%s scores %d', (cvss, score, severity) => {
    expect(scoreVector(cvss)).toEqual({ cvss, score, severity });
  });

  it.each([
    ` ${scripting.toLowerCase()}\n`,
    `6.1 (${scripting})`,
    `https://www.first.org/cvss/calculator/3.1#${scripting}`,
    `${scripting.replace('/UI', '/\nUI')}/`,
  ])('is read from %j', (pasted) => {
    expect(scoreVector(pasted).cvss).toBe(scripting);
  });

  it.each([
    ['CVSS:4.0/AV:L/AC:L', 'lacks some of its base metrics'],
    [scripting.replace('3.1', '3.0'), 'starts with CVSS:3.1/ or CVSS:4.0/'],
    [scripting.replace('AV:N', 'AV:Q'), 'does not know'],
    [`${scripting}/AV:P`, 'twice'],
    [`${scripting}/E:`, 'whole vector'],
    [local.replace('SI:N', 'SI:S'), 'Only MSI and MSA'],
  ])('%s is refused with its cause', (pasted, cause) => {
    expect(() => scoreVector(pasted)).toThrow(cause);
  });
});

describe('a finding', () => {
  it('needs a started test, and a severity or a vector, which then decides', async () => {
    const { founder } = await companyUnderTest();
    const early = await companyWithTest();
    const draft = async (changes) => (await founder.post(path, { ...sampleFinding, ...changes })).json();

    expect(outcome(await early.founder.post(path, sampleFinding))).toBe('409 testNotStarted');
    expect(await draft({})).toEqual({ id: expect.any(String), severity: 'high', score: null });
    expect(await draft({ cvss: scripting })).toMatchObject({ severity: 'medium', score: 6.1 });
    expect(await draft({ severity: undefined })).toMatchObject({ fields: { severity: 'required' } });
    expect(await draft({ cvss: 'CVSS:4.0/AV:L' })).toMatchObject({ code: 'invalidCvss', fields: { cvss: 'invalid' } });
  });

  it('is numbered when it is published, and ranked by risk', async () => {
    const { draft, publish, post, read } = await companyUnderTest();
    const first = await draft({ severity: 'low' });
    await publish({ cvss: local });
    await publish({ cvss: worst });
    await post(`findings/${first}/publish`);
    await post(`findings/${first}/publish`);

    const findings = await read('findings');

    expect(findings.map(({ number, severity }) => `${number} ${severity}`)).toEqual(['2 critical', '1 high', '3 low']);
    expect(await read(`findings?limit=1&before=${findings[0].id}`)).toEqual([findings[1]]);
  });

  it('is announced at once if it is or becomes critical, and shows on the dashboard while it is open', async () => {
    const { technical, office, publish, takeHeadings } = await companyUnderTest();
    const told = ['ana', 'tom'].map((name) => `${name}@example.com: A critical finding on order ORD-1002`);
    const { id } = await publish();
    expect(await takeHeadings()).toEqual([]);

    await office.patch(`findings/${id}`, { cvss: worst });
    expect(await takeHeadings()).toEqual(told);
    await publish({ severity: 'critical', title: 'Open database' });
    expect(await takeHeadings()).toEqual(told);

    await technical.patch(`/api/findings/${id}`, { state: 'readyForRetest' });
    expect(await readAs(technical, '/api/tests/waiting')).toMatchObject([
      { kind: 'critical', order: { orderNumber: 'ORD-1002' }, finding: { number: 2, title: 'Open database' } },
    ]);
  });

  it('keeps its vector through an edit, drops it for a chosen severity, and refuses a stale edit', async () => {
    const { founder, publish } = await companyUnderTest();
    const { id, version } = await publish({ cvss: local });
    const edit = async (changes) => (await founder.patch(`/api/staff/findings/${id}`, changes)).json();

    expect(await edit({ title: 'Renamed', version })).toMatchObject({ title: 'Renamed', score: 7.3 });
    expect(await edit({ title: 'Mine', version })).toMatchObject({ code: 'editConflict' });
    expect(await edit({ severity: 'low' })).toMatchObject({ severity: 'low', cvss: '', score: null });
  });

  it("takes the client's moves and a founder's verdicts, and neither from the other side", async () => {
    const { technical, office, draft, publish, read, setTime } = await companyUnderTest();
    const { id } = await publish();
    const move = async (body) => outcome(await technical.patch(`/api/findings/${id}`, body));

    expect(await move({ state: 'fixed' })).toBe('400 invalidInput');
    expect(await office.patch(`findings/${id}`, { state: 'riskAccepted' })).toBe('400 invalidInput');
    expect(await office.patch(`findings/${await draft()}`, { state: 'fixed' })).toBe('409 findingIsDraft');
    await move({ state: 'riskAccepted', reason: 'It is internal.' });
    await move({ state: 'readyForRetest' });
    await move({ state: 'readyForRetest' });
    setTime('2027-03-10T15:00:00.000Z');
    expect(await office.patch(`findings/${id}`, { state: 'open', checkedOn: '2027-03-11' })).toBe('400 invalidInput');
    await office.patch(`findings/${id}`, { state: 'open', note: 'Twice still works.', checkedOn: '2027-03-09' });
    await office.patch(`findings/${id}`, { state: 'fixed' });

    expect(await move({ state: 'open' })).toBe('409 findingFixed');
    expect(await read('findings')).toMatchObject([
      {
        state: 'fixed',
        history: [
          { kind: 'riskAccepted', note: 'It is internal.', name: expect.stringContaining('Tom'), on: '2027-03-01' },
          { kind: 'readyForRetest' },
          { kind: 'notFixed', note: 'Twice still works.', on: '2027-03-09' },
          { kind: 'fixed', on: '2027-03-10' },
        ],
      },
    ]);
  });

  it('stays an accepted risk when the re-test finds it unfixed', async () => {
    const { owner, office, publish, read } = await companyUnderTest();
    const { id, version } = await publish();
    await owner.patch(`/api/findings/${id}`, { state: 'riskAccepted', reason: 'It is internal.' });

    expect(await office.patch(`findings/${id}`, { state: 'open', version })).toBe('200');

    expect(await read('findings')).toMatchObject([{ state: 'riskAccepted', history: [{}, { kind: 'notFixed' }] }]);
  });

  it('has a conversation, which waits in the inbox and on the dashboard', async () => {
    const { owner, founder, office, publish } = await companyUnderTest();
    const { id } = await publish();
    const tasks = async () => (await office.read('inbox?apiLevel=11')).filter(({ topic }) => topic === 'security');
    const ask = async () => (await owner.post(`/api/findings/${id}/messages`, { message: 'Which page?' })).json();

    const first = await ask();
    await ask();
    expect(await office.post(`findings/${id}/messages/settle`, { messageId: first.id })).toBe('409 editConflict');
    expect(await tasks()).toMatchObject([{ to: '/office/orders/ORD-1002/findings?finding=F-1' }]);

    const form = { fields: { message: 'The login.' }, files: [pdf()] };
    const answer = (await postForm(founder, `/api/staff/findings/${id}/messages`, form)).json();
    expect(await tasks()).toEqual([]);
    expect(await readAs(owner, '/api/tests/waiting')).toMatchObject([{ kind: 'answer' }]);
    expect((await owner.get(answer.attachments[0].url)).body).toContain('%PDF');

    await owner.post(`/api/findings/${id}/messages/seen`, { messageId: answer.id });
    expect(await readAs(owner, '/api/tests/waiting')).toEqual([]);
  });

  it('goes into a CSV as text', async () => {
    const { owner, publish } = await companyUnderTest();
    await publish({ title: '=cmd|calc', description: 'Two\n"lines"', cvss: scripting });

    const { body } = await owner.get('/api/orders/ORD-1002/findings.csv?separator=semicolon&language=de');

    expect(parse(body, { bom: true, columns: true, delimiter: ';' })).toMatchObject([
      {
        ID: 'F-1',
        Befund: "'=cmd|calc",
        Schweregrad: 'Mittel',
        'CVSS-Wert': '6,1',
        'Was wir gefunden haben': 'Two\n"lines"',
      },
    ]);
  });
});

describe('evidence', () => {
  it('is any image that a browser shows, whatever its name, kept as it was sent and turned upright', async () => {
    const { owner, publish } = await companyUnderTest();
    const turned = await picture().withMetadata({ orientation: 6 }).jpeg().toBuffer();
    const files = [new File([turned], 'photo.png'), new File([await picture().webp().toBuffer()], 'Снимка')];

    const { evidence } = await publish({}, files);

    expect(evidence).toMatchObject([{ width: 30, height: 40 }, { name: 'Снимка' }]);
    const { rawPayload, headers } = await owner.get(evidence[0].url);
    expect([rawPayload, headers['content-type']]).toEqual([turned, 'image/jpeg']);
  });

  it('is refused by name if it is cut off, no image, a drawing that could run, or huge', async () => {
    const { site, founder } = await companyUnderTest();
    const before = await filesOnDisk(site);
    const whole = await picture({ width: 900, height: 900 }).png().toBuffer();
    const huge = await picture({ width: 7100, height: 7100 }).png({ compressionLevel: 1 }).toBuffer();
    const drawing = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';

    for (const content of [whole.subarray(0, whole.length / 2), '%PDF-1.7', drawing, huge]) {
      const response = await postForm(founder, path, {
        fields: sampleFinding,
        files: [new File([content], 'proof.png')],
      });
      expect(response.json()).toMatchObject({ code: 'notAnImage', file: 'proof.png' });
    }
    expect(await filesOnDisk(site)).toEqual(before);
  });

  it('is added up to ten, and its files go with their finding', async () => {
    const { site, founder, office, draft } = await companyUnderTest();
    const before = await filesOnDisk(site);
    const files = Array(5).fill(new File([await picture().png().toBuffer()], 'proof.png'));
    const id = await draft({}, files);
    const { payload, headers } = await encodeForm({ fields: {}, files });
    const add = () => founder.patch(`/api/staff/findings/${id}`, payload, headers);

    const { evidence } = (await add()).json();
    expect(outcome(await add())).toBe('409 tooMuchEvidence');
    await office.remove(`evidence/${evidence[0].id}`);
    expect(await filesOnDisk(site)).toHaveLength(before.length + 9);
    await office.remove(`findings/${id}`);
    expect(await filesOnDisk(site)).toEqual(before);
  });
});

describe('the wording of an earlier finding', () => {
  it("is found by its title, and comes without its client's targets, name or evidence", async () => {
    const { owner, office, draft } = await companyUnderTest();
    await owner.patch('/api/company', { name: 'Trail (Shop) Ltd' });
    const id = await draft({
      title: 'Request forgery on SHOP.example.com.attacker.test',
      target: 'https://intranet.trail.test/admin',
      cvss: scripting,
      description:
        'Trail (Shop) Ltd runs https://cdn.example.com/a.js on 203.0.113.7.\n\n```\nCookie: s3cret\n```\n\nSo does intranet.trail.test.',
      remediation: 'Block 169.254.169.254, see owasp.org:\n\n```\ndeny 203.0.113.9;\n```',
    });
    await draft();

    expect(await office.read('findings?search=FORGERY')).toMatchObject([{ id, orderNumber: 'ORD-1002' }]);
    expect(await office.read(`findings/${id}/wording`)).toEqual({
      title: 'Request forgery on […]',
      severity: 'medium',
      cvss: scripting,
      description: '[…] runs https://[…]/a.js on […].\n\nSo does […].',
      remediation: 'Block 169.254.169.254, see owasp.org:\n\n```\ndeny […];\n```',
    });
  });
});
