import { describe, expect, it } from 'vitest';
import { billingAgency } from '../testing/billing-agency.ts';

describe('issuing several drafts at once', () => {
  it('numbers them in turn, leaves those that have changed or gone, and is safe to repeat', async () => {
    const { office, post, draft, takeHeadings } = await billingAgency();
    const drafts = [await draft(), await draft(), await draft(), await draft()];
    await office.patch(`invoices/${drafts[1].id}`, { taxPercent: 19 });
    await office.remove(`invoices/${drafts[2].id}`);

    const [first, repeat] = await Promise.all([post('drafts/issue', { drafts }), post('drafts/issue', { drafts })]);

    expect(first.map(({ number, refusal }) => number ?? refusal)).toEqual([
      'INV-1001',
      'editConflict',
      'notFound',
      'INV-1002',
    ]);
    expect(repeat).toEqual(first);
    // Each to the owner and to the bookkeeper.
    expect(await takeHeadings()).toHaveLength(4);
  });

  it('uses no number for one whose PDF fails', async () => {
    const { post, draft, withBrokenPdfs } = await billingAgency();
    const drafts = [await draft()];

    expect(await withBrokenPdfs(() => post('drafts/issue', { drafts }))).toMatchObject([{ refusal: 'pdfFailed' }]);
    expect(await post('drafts/issue', { drafts })).toMatchObject([{ number: 'INV-1001' }]);
  });
});
