import { describe, expect, it } from 'vitest';
import { anasRequest, askForSupport, pdf, postForm } from '../../testing/support-forms.ts';
import { createTestCompany, idOf, readAs } from '../../testing/test-company.ts';
import { mondayMorning } from '../../testing/test-office.ts';
import { ana } from '../../testing/visitor.ts';

const onShop = { fields: { ...anasRequest, orderNumber: 'ORD-1001' } };

describe("an order's support requests", () => {
  it('are listed by its number, for both sides', async () => {
    const { owner, technical, office } = await createTestCompany();
    const { id } = (await askForSupport(technical, onShop)).json();
    await askForSupport(technical);

    expect(await readAs(owner, '/api/support-requests?orderNumber=ORD-1001')).toMatchObject([{ id }]);
    expect(await office.read('support-requests?orderNumber=ORD-1001')).toMatchObject([{ id }]);
    expect(await readAs(owner, '/api/support-requests?orderNumber=ORD-1002')).toEqual([]);
  });
});

describe('a request that a founder opens for a client', () => {
  it("is the company's, waits in the inbox, and is announced to the members", async () => {
    const { founder, technical, clientId, inbox, takeHeadings, auditedActions } = await createTestCompany();

    const { id } = (
      await postForm(founder, `/api/staff/clients/${clientId}/support-requests`, { ...onShop, files: [pdf()] })
    ).json();

    expect(await readAs(technical, `/api/support-requests/${id}`)).toMatchObject({
      status: 'open',
      orderNumber: 'ORD-1001',
      messages: [{ author: 'staff', authorName: 'Max Example', attachments: [{ name: 'offer.pdf' }] }],
    });
    expect(await inbox()).toMatchObject([{ kind: 'support', id }]);
    expect(await takeHeadings()).toEqual(
      [ana.email, 'tom@example.com'].map((to) => `${to}: We have opened a support request for you`),
    );
    expect(await auditedActions()).toEqual(['supportOpened']);
  });

  it("cannot name another company's order", async () => {
    const { site, founder } = await createTestCompany();
    const ben = await idOf(await site.signedInClient('ben'));

    const refusal = await postForm(founder, `/api/staff/clients/${ben}/support-requests`, onShop);

    expect(refusal.json().fields).toEqual({ orderNumber: 'invalid' });
  });
});

describe('an answer to a request', () => {
  it.each([
    ['seen', (last) => ({ messageId: last.id })],
    ['messages', () => ({ message: 'Thank you.' })],
    ['close', () => undefined],
  ])('waits on the dashboard until a member calls %s', async (call, bodyFor) => {
    const { owner, technical, office } = await createTestCompany();
    const { id } = (await askForSupport(owner)).json();
    await office.post(`support-requests/${id}/messages`, { message: 'Try again now.' });
    expect(await readAs(owner, '/api/waiting')).toEqual([
      { kind: 'support', id, subject: anasRequest.subject, sentAt: mondayMorning },
    ]);

    const { messages } = await readAs(technical, `/api/support-requests/${id}`);
    await technical.post(`/api/support-requests/${id}/${call}`, bodyFor(messages.at(-1)));

    expect(await readAs(owner, '/api/waiting')).toEqual([]);
  });
});
