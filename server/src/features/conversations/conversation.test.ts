import { describe, expect, it, vi } from 'vitest';
import { hourMs } from '../../platform/time/clock.ts';
import { shopOrder } from '../../testing/sample-requests.ts';
import { askForSupport, filesOnDisk, pdf, postForm } from '../../testing/support-forms.ts';
import { createTestCompany, readAs } from '../../testing/test-company.ts';
import { mondayMorning } from '../../testing/test-office.ts';
import { contentOf } from '../../testing/test-place.ts';
import { ana, outcome } from '../../testing/visitor.ts';

const path = '/api/orders/ORD-1001/messages';
const megabyte = 1024 * 1024;
const fileOf = (name, size = 10) => new File([Buffer.alloc(size, 'MZ\0')], name);
const send = (by, files, headers = {}) => postForm(by, path, { fields: {}, files, headers });

describe("an order's conversation", () => {
  it('runs in both directions from the moment the order is placed, newest first and in pages', async () => {
    const { owner, technical, office, clientId } = await createTestCompany();
    await owner.post('/orders', shopOrder);
    const pending = '/api/orders/ORD-1002/messages';

    await owner.post(pending, { message: 'Can you start in May?' });
    await office.post('orders/ORD-1002/messages', { message: 'Yes.' });
    await technical.post(pending, { message: '<b>Good</b>' });

    const messages = await readAs(technical, pending);
    expect(messages).toMatchObject([
      { author: 'client', authorName: 'Tom Example', message: '<b>Good</b>' },
      { author: 'staff', authorId: null, authorName: 'Max Example' },
      { author: 'client', authorId: clientId },
    ]);
    expect(await office.read(`orders/ORD-1002/messages?limit=1&before=${messages[0].id}`)).toEqual([messages[1]]);
    expect((await owner.get(`${path}?before=${messages[0].id}`)).json().fields).toEqual({ before: 'invalid' });
  });

  it('needs a text or a file, and takes a retry once', async () => {
    const { owner } = await createTestCompany();
    expect((await owner.post(path, { message: ' \u200b ' })).json().fields).toEqual({ message: 'required' });
    expect((await owner.post(path, { message: 'x'.repeat(20_001) })).json().fields).toEqual({ message: 'tooLong' });

    const clicks = await Promise.all([1, 2].map(() => send(owner, [fileOf('logo.ai')], { 'idempotency-key': 'a' })));

    expect(clicks[0].json()).toEqual(clicks[1].json());
    expect(await readAs(owner, path)).toMatchObject([{ message: '', attachments: [{ name: 'logo.ai' }] }]);
  });

  it('mails the other side by role, without the text, and moves the order’s time of update', async () => {
    const { site, owner, technical, office, takeMail } = await createTestCompany();
    site.passTime(1000);

    await technical.post(path, { message: 'The password is marker' });
    await office.post('orders/ORD-1001/messages', { message: 'Please change marker' });

    const mails = await takeMail();
    expect(mails.map(({ to }) => to).sort()).toEqual([ana.email, site.settings.site.email, 'tom@example.com']);
    expect(JSON.stringify([mails, await site.rows('auditEntries')])).not.toContain('marker');
    expect((await readAs(owner, '/orders/ORD-1001')).updatedAt).toBe(site.clock().toISOString());
  });
});

describe("a client's message", () => {
  it('is in the inbox from the first one on, until a founder answers, for callers who know its kind', async () => {
    const { site, owner, technical, office, inbox } = await createTestCompany();
    await owner.post(path, { message: 'One thing' });
    site.passTime(hourMs);
    await technical.post(path, { message: 'And another' });

    expect(await inbox()).toMatchObject([
      {
        kind: 'conversation',
        reason: 'message',
        from: 'Tom Example',
        subject: 'And another',
        waitingSince: mondayMorning,
        order: { orderNumber: 'ORD-1001' },
      },
    ]);
    expect(await office.read('inbox?apiLevel=9')).toEqual([]);

    await office.post('orders/ORD-1001/messages', { message: 'Both are done.' });
    expect(await inbox()).toEqual([]);
  });

  it("stays in the inbox when it arrives during the upload of a founder's message", async () => {
    const { site, owner, founder, inbox } = await createTestCompany();
    const store = site.files.write;
    vi.spyOn(site.files, 'write').mockImplementation(async (...file) => {
      await owner.post(path, { message: 'Wait, one more thing' });
      return store(...file);
    });

    await postForm(founder, '/api/staff/orders/ORD-1001/messages', { fields: {}, files: [fileOf('site.zip')] });

    expect(await inbox()).toMatchObject([{ subject: 'Wait, one more thing' }]);
  });

  it('can be settled without an answer, but not if another has come since the founder looked', async () => {
    const { owner, office, inbox } = await createTestCompany();
    const look = () => office.read('orders/ORD-1001/conversation');
    const settle = ({ version }) => office.post('orders/ORD-1001/conversation/settle', { version });
    await owner.post(path, { message: 'Thanks!' });
    const seen = await look();
    await owner.post(path, { message: 'Wait, the site is down.' });

    expect(await settle(seen)).toBe('409 editConflict');
    expect(await settle(await look())).toBe('200');
    expect([await inbox(), (await look()).waitsFor]).toEqual([[], null]);
  });

  it('can be removed by a founder, with its files and its trace in the inbox', async () => {
    const { site, owner, office } = await createTestCompany();
    const form = { fields: { message: 'marker' }, files: [fileOf('marker.txt')], headers: { 'idempotency-key': 'a' } };
    const { id } = (await postForm(owner, path, form)).json();
    await owner.post(path, { message: 'Oops, please remove the marker' });
    const [oops] = await readAs(owner, path);

    for (const each of [id, oops.id]) expect(await office.remove(`orders/ORD-1001/messages/${each}`)).toBe('200');

    expect(JSON.stringify(await contentOf(site))).not.toContain('marker');
    expect(await filesOnDisk(site)).toEqual([]);
    expect(outcome(await owner.post(path, { message: 'Thank you' }))).toBe('200');
  });
});

describe("a founder's answer", () => {
  it('waits on the dashboard until a member has seen it, and a later one still does', async () => {
    const { owner, technical, billing, office } = await createTestCompany();
    const see = (messageId) => technical.post(`${path}/seen`, { messageId });
    for (const message of ['First', 'Second']) await office.post('orders/ORD-1001/messages', { message });
    const [second, first] = await readAs(owner, path);

    await see(first.id);
    expect(await readAs(owner, '/api/waiting')).toMatchObject([
      { kind: 'message', order: { orderNumber: 'ORD-1001' } },
    ]);
    expect(await readAs(billing, '/api/waiting')).toEqual([]);

    await see(second.id);
    expect(await readAs(owner, '/api/waiting')).toEqual([]);
  });
});

describe('a project file', () => {
  it('may be of any type, and is only ever downloaded', async () => {
    const { owner, technical, founder } = await createTestCompany();
    const page = new File(['<script>alert(1)</script>'], 'index.html', { type: 'text/html' });

    const { attachments } = (
      await send(owner, [page, fileOf('setup.exe'), fileOf('Dockerfile'), fileOf('лого.svg')])
    ).json();

    expect(attachments.map(({ name }) => name)).toEqual(['index.html', 'setup.exe', 'Dockerfile', 'лого.svg']);
    for (const reader of [technical, founder]) {
      const { body, headers } = await reader.get(attachments[0].url);
      expect(body).toBe('<script>alert(1)</script>');
      expect(headers).toMatchObject({
        'content-type': 'application/octet-stream',
        'content-disposition': expect.stringMatching(/^attachment;/),
        'x-content-type-options': 'nosniff',
      });
    }
  });

  it('may be larger than support takes, and is refused by name when empty or one too many', async () => {
    const { site, owner } = await createTestCompany();
    const large = fileOf('site.zip', 11 * megabyte);
    const six = [...'abcdef'].map((name) => fileOf(name));

    expect((await send(owner, [fileOf('empty.css', 0)])).json()).toMatchObject({
      file: 'empty.css',
      fields: { attachments: 'fileEmpty' },
    });
    expect((await send(owner, six)).json()).toMatchObject({ file: 'f', fields: { attachments: 'tooManyFiles' } });
    expect((await askForSupport(owner, { files: [large] })).json().fields).toEqual({
      attachments: 'unsupportedFileType',
    });
    expect(await filesOnDisk(site)).toEqual([]);
    expect((await send(owner, [large])).json().attachments).toMatchObject([{ size: 11 * megabyte }]);
  });

  it("shares the company's quota with support, but a retry of what has arrived still gets its answer", async () => {
    const { owner, technical, founder } = await createTestCompany({ variables: { UPLOAD_QUOTA_MB: '1' } });
    const half = [pdf('half.pdf', megabyte / 2)];
    await askForSupport(owner, { files: half });

    const outcomes = [];
    for (const key of ['a', 'a', 'b']) outcomes.push(outcome(await send(technical, half, { 'idempotency-key': key })));

    expect(outcomes).toEqual(['200', '200', '400 quotaExceeded']);
    expect(outcome(await askForSupport(owner, { files: [pdf()] }))).toBe('400 quotaExceeded');
    expect(outcome(await owner.post(path, { message: 'Text still goes.' }))).toBe('200');
    expect(outcome(await postForm(founder, '/api/staff/orders/ORD-1001/messages', { fields: {}, files: half }))).toBe(
      '200',
    );
  });
});

describe('an earlier site', () => {
  it('cannot be removed once there are messages on it', async () => {
    const { owner, office, clientId } = await createTestCompany();
    await office.post(`clients/${clientId}/sites`, { title: 'Old site' });
    await owner.post('/api/orders/ORD-1002/messages', { message: 'About the old site' });

    expect(await office.remove('orders/ORD-1002')).toBe('409 siteInUse');
  });
});
