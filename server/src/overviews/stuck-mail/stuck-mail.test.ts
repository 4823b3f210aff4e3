import { describe, expect, it } from 'vitest';
import { claimMail, queueMail, recordFailure } from '../../platform/mail/outbox.ts';
import { hourMs } from '../../platform/time/clock.ts';
import { sampleMail } from '../../testing/queued-mail.ts';
import { createTestOffice } from '../../testing/test-office.ts';

async function mailQueued() {
  const test = await createTestOffice({ variables: { SMTP_URL: 'smtp://mail.test' } });
  const { database, clock } = test.site;
  const inAnHour = new Date(clock().getTime() + hourMs);
  const claim = () => claimMail(database, clock(), inAnHour);
  await queueMail(database, sampleMail, clock());
  const mail = await claim();

  return {
    ...test,
    claim,
    path: `mail/${mail.id}`,
    delay: () => recordFailure(database, mail, { reason: 'ECONNREFUSED', retryAt: inAnHour }),
    refuse: () => recordFailure(database, mail, { reason: '550 No such user' }),
  };
}

describe('mail in the office', () => {
  it('is reported as not configured without a mail server', async () => {
    const { office } = await createTestOffice();

    expect(await office.read('mail')).toEqual({ isConfigured: false, stuckCount: 0, stuck: [] });
  });

  it('counts as stuck from its first failure, and never shows its body', async () => {
    const { office, path, delay } = await mailQueued();
    expect(await office.read('mail')).toEqual({ isConfigured: true, stuckCount: 0, stuck: [] });
    expect(await office.remove(path)).toBe('404 notFound');

    await delay();

    const report = await office.read('mail');
    expect(report).toMatchObject({ stuckCount: 1, stuck: [{ status: 'delayed', lastError: 'ECONNREFUSED' }] });
    expect(JSON.stringify(report)).not.toContain('012345');
  });

  it('is due at once after a retry, unless it is on its way already', async () => {
    const { office, path, refuse, claim } = await mailQueued();
    await refuse();
    expect((await office.read('mail')).stuck).toMatchObject([{ status: 'refused' }]);

    await office.post(`${path}/retry`);
    expect(await claim()).toMatchObject(sampleMail);

    await office.post(`${path}/retry`);
    expect(await claim()).toBeUndefined();
  });

  it('can be given up', async () => {
    const { site, office, path, refuse, auditedActions } = await mailQueued();
    await refuse();

    expect(await office.remove(path)).toBe('200');

    expect(await site.rows('outbox')).toEqual([]);
    expect(await auditedActions()).toEqual(['mailDiscarded']);
  });
});

describe('retrying all stuck mail', () => {
  it('makes the refused and the delayed due at once, and is audited', async () => {
    const { site, office, claim, refuse } = await mailQueued();
    await refuse();
    await queueMail(site.database, sampleMail, site.clock());
    const retryAt = new Date(site.clock().getTime() + 60_000);
    await recordFailure(site.database, await claim(), { reason: 'ECONNREFUSED', retryAt });
    expect(await claim()).toBeUndefined();

    expect(await office.post('mail/retry')).toBe('200');

    expect([await claim(), await claim()]).toMatchObject([{ attempts: 2 }, { attempts: 2 }]);
    expect(await office.read('audit?apiLevel=7')).toMatchObject([{ action: 'allMailRetried' }]);
  });
});
