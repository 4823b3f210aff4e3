import { describe, expect, it } from 'vitest';
import { dayMs } from '../../platform/time/clock.ts';
import { sampleMail, takeQueuedMail } from '../../testing/queued-mail.ts';
import { createTestApp } from '../../testing/test-app.ts';
import { mailFounders } from './mail-founders.ts';

describe("the founders' mail", () => {
  it.each([
    ['a confirmed account', 50, () => ({ id: 'one', unconfirmedSince: null })],
    ['all visitors', 200, () => 'visitor'],
    ['all unconfirmed accounts', 500, (index) => ({ id: `${index}`, unconfirmedSince: '2027-03-01' })],
  ])('about %s stops at %i a day, which holds back no other', async (_source, perDay, causeOf) => {
    const site = await createTestApp();
    function tell(causes) {
      const news = { site: site.settings.site, now: site.clock(), about: ['record'] };
      return site.database.transaction().execute(async (transaction) => {
        for (const cause of causes)
          await mailFounders(transaction, { ...news, cause }, () => structuredClone(sampleMail));
        return (await takeQueuedMail({ database: transaction })).length;
      });
    }

    expect(await tell(Array.from({ length: perDay + 2 }, (_, index) => causeOf(index)))).toBe(perDay);
    expect(await tell(['agency', { id: 'another', unconfirmedSince: null }])).toBe(2);
    site.passTime(dayMs);
    expect(await tell([causeOf(0)])).toBe(1);
  });
});
