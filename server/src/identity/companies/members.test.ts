import { describe, expect, it } from 'vitest';
import { book, slotsAhead } from '../../testing/sample-bookings.ts';
import { priced, shopOrder } from '../../testing/sample-requests.ts';
import { anasRequest, askForSupport, filesOnDisk, pdf, postForm } from '../../testing/support-forms.ts';
import { createTestCompany, idOf, readAs } from '../../testing/test-company.ts';
import { contentOf } from '../../testing/test-place.ts';
import { ana, outcome } from '../../testing/visitor.ts';
import { addStaff } from '../staff/staff-accounts.ts';
import { anybody } from '../writes/callers.ts';
import { writer } from '../writes/write.ts';

const setRole = async (by, member, role) =>
  outcome(await by.patch(`/api/company/members/${await idOf(member)}`, { role }));
const remove = async (by, member) => outcome(await by.delete(`/api/company/members/${await idOf(member)}`));
const close = async (client) => outcome(await client.post('/api/account/close', { currentPassword: ana.password }));

/** Tom has made a request with a file, a meeting and a message, and a founder has answered the request. */
async function tomAtWork() {
  const company = await createTestCompany();
  const { site, technical, office } = company;
  const request = (await askForSupport(technical, { files: [pdf()] })).json();
  await book(technical, slotsAhead(site, 1)[0]);
  await technical.post('/api/orders/ORD-1001/messages', { message: 'The DNS is set.' });
  await office.post(`support-requests/${request.id}/messages`, { message: 'We are on it.' });
  return { ...company, request };
}

async function expectCompanyToKeepTomsWork({ owner, office, request, clientId }) {
  const thread = await readAs(owner, `/api/support-requests/${request.id}`);
  expect(thread.messages[0]).toMatchObject({ authorName: 'Tom Example' });
  expect(outcome(await owner.get(request.attachments[0].url))).toBe('200');
  expect(await readAs(owner, '/api/orders/ORD-1001/messages')).toMatchObject([{ authorName: 'Tom Example' }]);
  expect(await readAs(owner, '/api/meetings')).toMatchObject([{ userId: clientId }]);
  expect((await office.read(`support-requests/${request.id}`)).client.id).toBe(clientId);
  expect(await office.read(`audit?clientId=${clientId}`)).toContainEqual(
    expect.objectContaining({ action: 'supportAnswered', label: anasRequest.subject }),
  );
}

describe("a company's details", () => {
  it('are empty at first, change field by field, and refuse a country by name', async () => {
    const { owner, billing, technical } = await createTestCompany();
    expect(await readAs(technical, '/api/company')).toMatchObject({
      name: '',
      address: '',
      country: '',
      taxId: '',
      phone: '',
    });

    await owner.patch('/api/company', { name: ' Müller GmbH ', address: 'Hauptstraße 1\n10115 Berlin' });
    const edited = await billing.patch('/api/company', { country: ' de ', taxId: 'DE123456789' });

    expect(edited.json()).toMatchObject({ name: 'Müller GmbH', country: 'DE', taxId: 'DE123456789' });
    expect((await owner.patch('/api/company', { country: 'Germany' })).json().fields).toEqual({
      country: 'invalidCountry',
    });
    expect(outcome(await owner.patch('/api/company', {}))).toBe('200');
  });
});

describe('a removed member', () => {
  it('is refused at once, downloads too, has an empty company, and gets none of the mail that waited', async () => {
    const company = await tomAtWork();
    const { owner, technical, request, takeMail } = company;

    expect(await remove(owner, technical)).toBe('200');

    for (const path of ['/orders/ORD-1001', `/api/support-requests/${request.id}`, request.attachments[0].url]) {
      expect(outcome(await technical.get(path)), path).toBe('404 notFound');
    }
    expect(await readAs(technical, '/api/company')).toMatchObject({
      members: [{ email: 'tom@example.com', role: 'owner' }],
    });
    expect([await readAs(technical, '/orders'), await readAs(technical, '/api/meetings')]).toEqual([[], []]);
    const toTom = (await takeMail()).filter(({ to }) => to === 'tom@example.com');
    expect(toTom.map(({ body }) => body.heading)).toEqual(['You no longer belong to the company']);
    await expectCompanyToKeepTomsWork(company);
  });
});

describe('a member who loses a role', () => {
  it('is refused at once, and loses only the mail of what they may no longer see', async () => {
    const { owner, technical, request, takeHeadings } = await tomAtWork();
    const toTom = async () => (await takeHeadings()).filter((mail) => mail.startsWith('tom@'));

    await setRole(owner, technical, 'billing');

    expect(outcome(await technical.get(request.attachments[0].url))).toBe('403 roleForbidden');
    expect(await toTom()).toEqual(['tom@example.com: Your role has changed']);
  });

  it('keeps the mail of what they may still see', async () => {
    const { owner, technical, office, takeHeadings } = await createTestCompany();
    await setRole(owner, technical, 'owner');
    await office.post('orders/ORD-1001/news', { title: 'Design is done' });

    await setRole(owner, technical, 'technical');

    expect(await takeHeadings()).toContain('tom@example.com: There is an update on order ORD-1001');
  });
});

describe('a company', () => {
  it('always has an owner, also when two owners remove each other at once', async () => {
    const { site, owner, technical } = await createTestCompany();
    expect([await setRole(owner, owner, 'billing'), await remove(owner, owner)]).toEqual([
      '409 lastOwner',
      '409 lastOwner',
    ]);
    const { id: companyId } = await readAs(owner, '/api/company');
    await setRole(owner, technical, 'owner');

    const outcomes = await Promise.all([remove(owner, technical), remove(technical, owner)]);

    expect(outcomes.filter((each) => each === '200')).toHaveLength(1);
    const members = (await site.rows('users')).filter((user) => user.companyId === companyId);
    expect(members.map(({ companyRole }) => companyRole).sort()).toEqual(['billing', 'owner']);
  });

  it('is mailed by role, each member in their own language', async () => {
    const { owner, technical, office, takeHeadings } = await createTestCompany();
    await technical.patch('/api/account', { language: 'de' });
    const toMembers = async () => (await takeHeadings()).filter((mail) => /^(ana|tom|bea)@/.test(mail));

    await owner.post('/orders', { ...shopOrder, ...priced('premium') });
    await office.patch('orders/ORD-1002', { amount: 12_000 });
    expect((await toMembers()).map((mail) => mail.split(':')[0])).toEqual([ana.email, ana.email]);

    await office.patch('orders/ORD-1001', { status: 'completed' });
    expect(await toMembers()).toEqual([
      `${ana.email}: Order ORD-1001 is completed`,
      'tom@example.com: Auftrag ORD-1001 ist abgeschlossen',
    ]);
  });

  it('stops mailing a member whose account is disabled', async () => {
    const { technical, office, takeMail } = await createTestCompany();
    await office.patch(`clients/${await idOf(technical)}`, { isDisabled: true });

    await office.post('orders/ORD-1001/news', { title: 'Design is done' });

    expect((await takeMail()).map(({ to }) => to)).toEqual([ana.email]);
  });

  it('tells the booker when a colleague changes their meeting, unless they are disabled', async () => {
    const { site, owner, technical, office, takeHeadings } = await createTestCompany();
    const [first, second] = slotsAhead(site, 1);
    const { id } = (await book(technical, first)).json();
    const toMembers = async () => (await takeHeadings()).filter((mail) => /^(ana|tom)@/.test(mail));
    await takeHeadings();

    await owner.patch(`/api/meetings/${id}`, { startTime: second });
    expect(await toMembers()).toEqual(['tom@example.com: The meeting has moved']);

    await office.patch(`clients/${await idOf(technical)}`, { isDisabled: true });
    await owner.delete(`/api/meetings/${id}`);
    expect(await toMembers()).toEqual([]);
  });

  it('is not left to an owner who cannot log in', async () => {
    const { owner, technical, office } = await createTestCompany();
    await setRole(owner, technical, 'owner');
    await office.patch(`clients/${await idOf(technical)}`, { isDisabled: true });

    expect([await close(owner), await setRole(owner, owner, 'billing')]).toEqual(['409 lastOwner', '409 lastOwner']);
  });

  it('never has a founder among its members', async () => {
    const { site } = await createTestCompany();

    const adding = writer(site)(anybody, (transaction, act) => addStaff(transaction, 'tom@example.com', act));

    await expect(adding).rejects.toThrow("tom@example.com is a member of a client's company");
  });
});

describe('closing an account in a company with other members', () => {
  it.each([
    ['by the member', ({ technical }) => close(technical)],
    ['by a founder', async ({ office, technical }) => office.remove(`clients/${await idOf(technical)}`)],
  ])('%s erases only the person, even while work runs', async (_name, closeToms) => {
    const company = await tomAtWork();

    expect(await closeToms(company)).toBe('200');

    await company.takeMail();
    expect(JSON.stringify(await contentOf(company.site))).not.toContain('tom@example.com');
    expect(await company.site.rows('companies')).toHaveLength(2);
    await expectCompanyToKeepTomsWork(company);
  });

  it('is refused to the last owner, until there is another', async () => {
    const { owner, technical, office, clientId } = await createTestCompany();
    expect([await close(owner), await office.remove(`clients/${clientId}`)]).toEqual([
      '409 lastOwner',
      '409 lastOwner',
    ]);

    await setRole(owner, technical, 'owner');

    expect(await close(owner)).toBe('200');
    expect((await office.read('orders/ORD-1001')).client).toMatchObject({ name: 'Tom Example' });
    expect(await close(technical)).toBe('409 lastOwner');
  });
});

describe("the last member's closing", () => {
  it('erases what the company wrote and its details, and keeps its name, the work and the acceptance', async () => {
    const { site, owner, technical, billing, founder, office, takeMail } = await createTestCompany();
    await owner.patch('/api/company', { name: 'Acme', address: 'marker street', taxId: 'marker1', phone: 'marker2' });
    await postForm(technical, '/api/orders/ORD-1001/messages', {
      fields: { message: 'marker' },
      files: [pdf('marker.pdf')],
      headers: { 'idempotency-key': 'a' },
    });
    await postForm(founder, '/api/staff/orders/ORD-1001/messages', {
      fields: {},
      files: [pdf('marker.pdf')],
      headers: { 'idempotency-key': 'b' },
    });
    await office.post('orders/ORD-1001/checklist', { titles: ['marker'] });
    await owner.post('/api/orders/ORD-1001/secrets', { label: 'Hosting', value: 'hush' });
    const { id } = (
      await founder.post('/api/staff/orders/ORD-1001/deliveries', { title: 'The site', isFinal: true })
    ).json();
    await owner.post(`/api/deliveries/${id}/object`, { message: 'marker' });
    await owner.post(`/api/deliveries/${id}/accept`);
    for (const member of [technical, billing]) await close(member);
    const [balance] = await office.read('invoices');
    await office.remove(`invoices/${balance.id}`);

    expect(await close(owner)).toBe('200');

    await takeMail();
    expect(JSON.stringify(await contentOf(site))).not.toContain('marker');
    expect([await filesOnDisk(site), await site.rows('secrets')]).toEqual([[], []]);
    expect((await office.read('orders/ORD-1001')).client).toMatchObject({ companyName: 'Acme', email: '' });
    expect(await office.read('orders/ORD-1001/deliveries')).toMatchObject([{ acceptance: { name: 'Ana Example' } }]);
    expect(await office.post('orders/ORD-1001/messages', { message: 'Hello?' })).toBe('409 accountClosed');
  });
});

describe('the data download', () => {
  it('holds what the role may read', async () => {
    const { technical, billing, office } = await tomAtWork();
    await office.post('orders/ORD-1001/checklist', { titles: ['The logo'] });
    await office.post('orders/ORD-1001/deliveries', { title: 'The design' });

    expect(await readAs(technical, '/api/account/export')).toMatchObject({
      company: { members: [{}, {}, {}] },
      orders: [{ orderNumber: 'ORD-1001' }],
      orderMessages: [{ orderNumber: 'ORD-1001', message: 'The DNS is set.' }],
      checklistItems: [{ title: 'The logo' }],
      deliveries: [{ title: 'The design' }],
    });
    expect(Object.keys(await readAs(billing, '/api/account/export'))).toEqual([
      'exportedAt',
      'profile',
      'company',
      'sessions',
      'offers',
      'invoices',
    ]);
  });
});

describe('the office', () => {
  it("finds a company's people, orders and requests by its name, and lists its records under any member", async () => {
    const { site, owner, billing, office } = await tomAtWork();
    await site.signedInClient('ben');
    await owner.patch('/api/company', { name: 'Müller & Söhne' });
    const ofBea = `clientId=${await idOf(billing)}`;

    const found = await office.read('clients?search=mueller');

    expect(found.map(({ company }) => company.role).sort()).toEqual(['billing', 'owner', 'technical']);
    for (const list of [
      'orders?search=söhne',
      'support-requests?search=sohne',
      `orders?${ofBea}`,
      `support-requests?${ofBea}`,
      `meetings?${ofBea}`,
    ]) {
      expect(await office.read(list), list).toHaveLength(1);
    }
  });

  it('edits a company and its people by the same rules, on record', async () => {
    const { owner, technical, billing, office, clientId, auditedActions } = await createTestCompany();
    const path = `companies/${(await readAs(owner, '/api/company')).id}`;

    await office.patch(path, { name: 'Acme', country: 'bg' });
    await office.patch(`${path}/members/${await idOf(technical)}`, { role: 'billing' });
    await office.remove(`${path}/members/${await idOf(billing)}`);

    expect(await office.remove(`${path}/members/${clientId}`)).toBe('409 lastOwner');
    const { members, ...details } = await readAs(owner, '/api/company');
    expect([details.name, details.country, members.map(({ role }) => role).sort()]).toEqual([
      'Acme',
      'BG',
      ['billing', 'owner'],
    ]);
    expect(await auditedActions()).toEqual(['companyEdited', 'memberRoleChanged', 'memberRemoved']);
  });

  it("keeps a company's history with the company when people leave", async () => {
    const { owner, technical, billing, office, clientId } = await createTestCompany();
    const path = `companies/${(await readAs(owner, '/api/company')).id}`;
    const history = async (id) =>
      (await office.read(`audit?apiLevel=10&clientId=${id}`)).map(({ action, label }) => `${action} ${label}`);
    await office.patch(path, { name: 'Acme' });
    await setRole(owner, technical, 'owner');

    await office.remove(`${path}/members/${clientId}`);

    expect(await history(await idOf(billing))).toEqual([
      'memberRemoved Ana Example',
      'companyEdited Acme',
      'orderStarted Online shop',
    ]);
    expect(await history(clientId)).toEqual([]);
  });
});
