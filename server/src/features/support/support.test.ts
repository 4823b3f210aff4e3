import { describe, expect, it } from 'vitest';
import { takeQueuedMail } from '../../testing/queued-mail.ts';
import { shopOrder } from '../../testing/sample-requests.ts';
import { anasRequest, askForSupport, filesOnDisk, pdf, postForm } from '../../testing/support-forms.ts';
import { createTestApp } from '../../testing/test-app.ts';
import { ana, outcome } from '../../testing/visitor.ts';

async function openRequest() {
  const site = await createTestApp();
  const [client, founder] = [await site.signedInClient(), await site.signedInFounder()];
  await client.patch('/api/account', { language: 'bg' });
  const { id, attachments } = (await askForSupport(client, { files: [pdf()] })).json();
  const path = `/api/support-requests/${id}`;
  const staffPath = `/api/staff/support-requests/${id}`;

  return {
    site,
    client,
    founder,
    id,
    path,
    staffPath,
    fileUrl: attachments[0].url,
    thread: async () => (await client.get(path)).json(),
    reply: (form = {}) => postForm(client, `${path}/messages`, { fields: { message: 'Thanks' }, ...form }),
    answer: (form = {}) => postForm(founder, `${staffPath}/messages`, { fields: { message: 'Fixed' }, ...form }),
  };
}

describe('a new support request', () => {
  it('names each bad field, and keeps none of its files', async () => {
    const site = await createTestApp();
    const fields = { category: 'other', priority: 'low', message: 'Too short' };

    const response = await askForSupport(await site.signedInClient(), { fields, files: [pdf()] });

    expect(response.json().fields).toEqual({ subject: 'required', category: 'invalid', message: 'messageTooShort' });
    expect(await filesOnDisk(site)).toEqual([]);
  });

  it("may concern the client's own order only", async () => {
    const site = await createTestApp();
    const [client, ben] = [await site.signedInClient(), await site.signedInClient('ben')];
    await client.post('/orders', shopOrder);
    const fields = { ...anasRequest, orderNumber: 'ORD-1001' };

    expect((await askForSupport(ben, { fields, files: [pdf()] })).json().fields).toEqual({ orderNumber: 'invalid' });
    expect(await filesOnDisk(site)).toEqual([]);

    await client.post('/api/support-requests', fields);
    expect((await client.get('/api/support-requests')).json()).toMatchObject([{ orderNumber: 'ORD-1001' }]);
  });

  it('is stored once for each Idempotency-Key, with one file and one pair of mails', async () => {
    const site = await createTestApp();
    const client = await site.signedInClient();
    const send = (file) => askForSupport(client, { files: [file], headers: { 'idempotency-key': 'once' } });

    const [first, second] = await Promise.all([send(pdf()), send(pdf())]);

    expect(second.json()).toEqual(first.json());
    expect(outcome(await send(pdf('offer.pdf', 101)))).toBe('409 idempotencyKeyReused');
    expect(outcome(await client.get(first.json().attachments[0].url))).toBe('200');
    expect(await filesOnDisk(site)).toHaveLength(1);
    expect(await takeQueuedMail(site)).toHaveLength(2);
  });

  it('is named to the founders without its text or files, and gives the client a receipt in their language', async () => {
    const { site, id } = await openRequest();

    const mails = await takeQueuedMail(site);

    const toFounders = mails.find(({ to }) => to === site.settings.site.email);
    expect(toFounders).toMatchObject({
      replyTo: { address: ana.email },
      body: { button: { path: `/office/support?request=${id}` } },
    });
    expect(toFounders.body.facts.map(({ value }) => value)).toEqual(
      expect.arrayContaining(['High', anasRequest.subject]),
    );
    expect(JSON.stringify(mails)).not.toMatch(/forgets everything|offer\.pdf/);
    expect(mails.find(({ to }) => to === ana.email).body).toMatchObject({
      language: 'bg',
      button: { path: `/dashboard/support?request=${id}&lang=bg` },
    });
  });

  it('is described as a multipart form in the OpenAPI document', async () => {
    const { paths } = (await (await createTestApp()).visitor().get('/api/openapi.json')).json();

    const { properties } = paths['/api/support-requests'].post.requestBody.content['multipart/form-data'].schema;
    expect(properties).toMatchObject({ subject: { type: 'string' }, attachments: { items: { format: 'binary' } } });
  });
});

describe('a support thread', () => {
  it('carries messages and files both ways, oldest first', async () => {
    const { founder, staffPath, thread, reply, answer } = await openRequest();

    await answer({ files: [pdf('b.pdf'), pdf('a.pdf')] });
    await reply({ fields: { message: 'Two\nlines' } });

    expect((await thread()).messages).toMatchObject([
      { author: 'client', authorName: 'Ana Example', attachments: [{ name: 'offer.pdf', size: 100 }] },
      { author: 'staff', authorName: 'Max Example', attachments: [{ name: 'b.pdf' }, { name: 'a.pdf' }] },
      { author: 'client', message: 'Two\nlines', attachments: [] },
    ]);
    expect((await founder.get(staffPath)).json()).toMatchObject(await thread());
  });

  it('is answered by staff, closed by the client, and reopened by a reply', async () => {
    const { client, path, thread, reply, answer } = await openRequest();
    const steps = { answered: answer, closed: () => client.post(`${path}/close`), open: reply };

    for (const [status, step] of Object.entries(steps)) {
      await step();
      expect((await thread()).status).toBe(status);
    }
  });

  it('mails only a notice of a reply to the founders, and of an answer to the client', async () => {
    const { site, reply, answer } = await openRequest();
    await takeQueuedMail(site);

    await reply();
    const toFounders = await takeQueuedMail(site);
    expect(toFounders).toMatchObject([{ to: site.settings.site.email }]);
    expect(JSON.stringify(toFounders)).not.toContain('Thanks');

    await answer();
    const notices = await takeQueuedMail(site);
    expect(notices).toMatchObject([{ to: ana.email, body: { language: 'bg' } }]);
    expect(JSON.stringify(notices)).not.toContain('Fixed');
  });

  it('keeps every simultaneous message, and a repeated one once', async () => {
    const { thread, reply, answer } = await openRequest();
    const headers = { 'idempotency-key': 'once' };

    const answers = await Promise.all([reply(), answer(), reply({ headers }), reply({ headers })]);

    expect(answers.map(outcome)).toEqual(['200', '200', '200', '200']);
    expect((await thread()).messages).toHaveLength(4);
  });

  it('moves to the top of the list when it changes', async () => {
    const { site, client, id, answer } = await openRequest();
    site.passTime(1000);
    const later = (await askForSupport(client)).json();
    site.passTime(1000);

    await answer();

    expect((await client.get('/api/support-requests')).json()).toMatchObject([{ id }, { id: later.id }]);
  });

  it('does not exist for another client, nor under a malformed id', async () => {
    const { site, path, fileUrl } = await openRequest();
    const ben = await site.signedInClient('ben');

    const answers = [
      await ben.get(path),
      await ben.get(fileUrl),
      await ben.post(`${path}/close`),
      await ben.post(`${path}/messages`, { message: 'Hello' }),
      await ben.get('/api/support-requests/%00'),
    ];

    expect(new Set(answers.map(outcome))).toEqual(new Set(['404 notFound']));
    expect((await ben.get('/api/support-requests')).json()).toEqual([]);
  });

  it('gives its files to staff, and not to visitors', async () => {
    const { site, founder, fileUrl } = await openRequest();

    expect(outcome(await founder.get(fileUrl))).toBe('200');
    expect(outcome(await site.visitor().get(fileUrl))).toBe('401 unauthorized');
  });

  it("refuses the staff's calls to visitors and clients before reading the body", async () => {
    const { site, client, staffPath } = await openRequest();
    const answerAs = async (visitor) =>
      outcome(await visitor.post(`${staffPath}/messages`, '{', { 'content-type': 'application/json' }));

    expect([await answerAs(site.visitor()), await answerAs(client)]).toEqual(['401 unauthorized', '403 forbidden']);
    expect(outcome(await client.get(staffPath))).toBe('403 forbidden');
  });
});
