import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, utimes, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { JobRunner } from '../../platform/jobs/job-runner.ts';
import { dayMs, hourMs } from '../../platform/time/clock.ts';
import { storeUploads } from '../../platform/uploads/stored-uploads.ts';
import { createPreview } from '../../site/releases/previews.ts';
import { shopOrder } from '../../testing/sample-requests.ts';
import { askForSupport, pdf } from '../../testing/support-forms.ts';
import { createTestApp } from '../../testing/test-app.ts';
import { createTestSite } from '../../testing/test-site.ts';
import { cleanUp } from './clean-up.ts';

const tables = [
  'sessions',
  'spentChallenges',
  'passwordResets',
  'mailCounts',
  'writeCounts',
  'previews',
  'idempotencyKeys',
];

const pathIn = (site, name) => join(site.settings.dataDir, name);
const existing = (site, names) => names.filter((name) => existsSync(pathIn(site, name)));

/** Writes a file into the data folder, at the site's time. */
async function leaveFile(site, name) {
  await mkdir(dirname(pathIn(site, name)), { recursive: true });
  await writeFile(pathIn(site, name), 'Content');
  await utimes(pathIn(site, name), site.clock(), site.clock());
}

describe('cleaning up', () => {
  it('removes each kind of row once it has expired, and not before, also on two instances at once', async () => {
    const site = await createTestSite();
    const { release } = await site.publish();
    await createPreview(site.storage, { packages: release.packages, isListed: true, actor: '', commit: '' });
    const client = await site.signedInClient();
    await client.post('/orders', shopOrder, { 'idempotency-key': 'first' });
    await client.post('/auth/forgot-password', {
      email: 'ana@example.com',
      recaptchaToken: await client.botToken('forgot_password'),
    });

    async function filledAfter(ms) {
      site.passTime(ms);
      await Promise.all([cleanUp(site, site.app.log), cleanUp(site, site.app.log)]);
      const contents = await Promise.all(tables.map(site.rows));
      return tables.filter((_table, index) => contents[index].length > 0);
    }

    expect(await filledAfter(23 * hourMs)).toEqual(tables);
    expect(await filledAfter(2 * dayMs)).toEqual(['previews', 'idempotencyKeys']);
    expect(await filledAfter(6 * dayMs)).toEqual([]);
    expect([(await site.rows('orders')).length, site.logs]).toEqual([1, []]);
  });

  it('keeps a password link that is still valid, however long ago it was asked for', async () => {
    const site = await createTestApp();
    const codeExpiresAt = new Date(site.clock().getTime() + 7 * dayMs).toISOString();
    const reset = { addressKey: 'ana', requestedAt: site.clock().toISOString(), codeExpiresAt };
    await site.database.insertInto('passwordResets').values(reset).execute();

    site.passTime(6 * dayMs);
    await cleanUp(site, site.app.log);

    expect(await site.rows('passwordResets')).toMatchObject([reset]);
  });

  it('removes unfinished files after a day, and no others', async () => {
    const site = await createTestApp();
    const unfinished = [`incoming/${randomUUID()}`, 'files/uploads/a.1.partial', 'mail/a.partial'];
    const kept = ['files/releases/a.json', 'mail/a.eml', 'demo/incoming/a', 'backup.partial', 'incoming/letter.txt'];
    for (const name of [...unfinished, ...kept]) await leaveFile(site, name);
    site.passTime(dayMs + hourMs);
    const underWay = `incoming/${randomUUID()}`;
    await leaveFile(site, underWay);

    await cleanUp(site, site.app.log);

    expect(existing(site, [...unfinished, ...kept, underWay])).toEqual([...kept, underWay]);
  });

  it('removes the upload of a call that was cut short after a day, and none that the database does not know', async () => {
    const site = await createTestApp();
    await leaveFile(site, 'files/uploads/made-since-the-restored-backup');
    await leaveFile(site, 'incoming/cut-short');
    await storeUploads(site, [{ id: 'cut-short', path: pathIn(site, 'incoming/cut-short') }]);
    await askForSupport(await site.signedInClient(), { files: [pdf()] });
    const [recorded] = await site.rows('supportAttachments');
    const names = ['cut-short', 'made-since-the-restored-backup', recorded.id].map((id) => `files/uploads/${id}`);

    async function keptAfter(ms) {
      site.passTime(ms);
      await cleanUp(site, site.app.log);
      return existing(site, names);
    }

    expect(await keptAfter(23 * hourMs)).toEqual(names);
    expect(await keptAfter(30 * dayMs)).toEqual(names.slice(1));
  });

  it('runs every hour, and goes on past a step that fails', async () => {
    const site = await createTestApp({ variables: { LOG_LEVEL: 'info' } });
    await site.database.schema.dropTable('sessions').execute();
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    onTestFinished(() => void vi.useRealTimers());

    const jobs = new JobRunner(
      site.features.flatMap((feature) => feature.jobs ?? []),
      site,
      site.app.log,
    );
    jobs.start();
    for (const ms of [hourMs - 1, 1, 0]) {
      await jobs.settled();
      site.passTime(ms);
      vi.advanceTimersToNextTimer();
    }
    await jobs.stop();

    const round = [{ step: 'expiredRows' }, { removed: { unfinishedFiles: 0, orphanedUploads: 0 } }];
    expect(site.logs.map((line) => JSON.parse(line))).toMatchObject([...round, ...round]);
  });
});
