import { describe, expect, it } from 'vitest';
import { shopOrder } from '../../testing/sample-requests.ts';
import { askForSupport, filesOnDisk, pdf, postForm } from '../../testing/support-forms.ts';
import { createTestOffice } from '../../testing/test-office.ts';
import { outcome } from '../../testing/visitor.ts';

const megabyte = 1024 * 1024;
const half = { files: [pdf('half.pdf', megabyte / 2)] };

describe("a company's quota", () => {
  it('cannot be passed by uploads that arrive together, and frees up when a request is deleted', async () => {
    const { site, client, office } = await createTestOffice({ variables: { UPLOAD_QUOTA_MB: '1' } });

    const answers = await Promise.all([1, 2, 3, 4].map(() => askForSupport(client, half)));

    expect(answers.map(outcome).sort()).toEqual(['200', '200', '400 quotaExceeded', '400 quotaExceeded']);
    const refusal = answers.find(({ statusCode }) => statusCode === 400).json();
    expect(refusal).toMatchObject({ fields: { attachments: 'quotaExceeded' }, quotaMb: 1 });
    expect(await filesOnDisk(site)).toHaveLength(2);
    expect(outcome(await askForSupport(client))).toBe('200');

    await office.remove(`support-requests/${answers.find(({ statusCode }) => statusCode === 200).json().id}`);
    expect(outcome(await askForSupport(client, half))).toBe('200');
  });

  it("counts replies, but not the founders' files", async () => {
    const { client, founder } = await createTestOffice({ variables: { UPLOAD_QUOTA_MB: '1' } });
    const { id } = (await askForSupport(client, half)).json();
    const reply = async (by, base) => outcome(await postForm(by, `${base}/support-requests/${id}/messages`, half));

    const outcomes = [];
    for (const by of [founder, client, client, founder])
      outcomes.push(await reply(by, by === client ? '/api' : '/api/staff'));

    expect(outcomes).toEqual(['200', '200', '400 quotaExceeded', '200']);
  });

  it('is 200 MB until work on one of its orders has started', async () => {
    const { site, client, office } = await createTestOffice();
    await client.post('/orders', shopOrder);
    await askForSupport(client, { files: [pdf()] });
    await site.database
      .updateTable('supportAttachments')
      .set({ size: 200 * megabyte })
      .execute();

    expect((await askForSupport(client, { files: [pdf()] })).json().quotaMb).toBe(200);
    await office.patch('orders/ORD-1001', { status: 'inProgress' });
    expect(outcome(await askForSupport(client, { files: [pdf()] }))).toBe('200');
  });
});
