import { describe, expect, it } from 'vitest';
import { createTestOffice, officeOf } from '../../testing/test-office.ts';
import { ana } from '../../testing/visitor.ts';

async function enquiryReceived() {
  const test = await createTestOffice();
  await test.site.visitor().enquire({ language: 'de' });
  const [{ id, version }] = await test.office.read('enquiries');
  return { ...test, id, version, path: `enquiries/${id}`, firstMails: await test.takeMail() };
}

describe('an enquiry in the office', () => {
  it("is linked from the founders' mail", async () => {
    const { id, firstMails } = await enquiryReceived();

    expect(firstMails.map(({ body }) => body.button.path)).toContain(`/office/enquiries?id=${id}`);
  });

  it("is answered once by mail in the sender's language, also when the retry carries a newer version", async () => {
    const { office, path, version, takeMail } = await enquiryReceived();
    const message = 'Gern, <b>morgen</b> um {{zehn}}.';

    for (const seen of [version, version, version + 1]) {
      expect(await office.post(`${path}/replies`, { message, version: seen }, { 'idempotency-key': 'a' })).toBe('200');
    }

    expect(await office.read(path)).toMatchObject({
      status: 'answered',
      replies: [{ authorName: 'Max Example', message, delivery: 'waiting' }],
    });
    expect(await takeMail()).toMatchObject([
      { to: ana.email, body: { language: 'de', paragraphs: expect.arrayContaining([message]) } },
    ]);
    expect(JSON.stringify(await office.read('audit'))).not.toContain('morgen');
  });

  it('gets one answer when both founders write at once', async () => {
    const { site, office, path, version, takeMail } = await enquiryReceived();
    const founders = [office, officeOf(await site.signedInFounder('Mia'))];

    const outcomes = await Promise.all(
      founders.map(({ post }) => post(`${path}/replies`, { message: 'Yes', version })),
    );

    expect(outcomes.sort()).toEqual(['200', '409 editConflict']);
    expect(await takeMail()).toHaveLength(1);
  });

  it('leaves the inbox when it is closed, and returns when it is reopened', async () => {
    const { office, path, auditedActions } = await enquiryReceived();

    for (const _attempt of [1, 2]) await office.patch(path, { status: 'closed' });
    expect(await office.read('inbox')).toEqual([]);
    await office.patch(path, { status: 'open' });

    expect(await office.read('inbox')).toHaveLength(1);
    expect(await auditedActions()).toEqual(['enquiryClosed', 'enquiryReopened']);
  });
});
