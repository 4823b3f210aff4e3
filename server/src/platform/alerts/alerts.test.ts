import { describe, expect, it } from 'vitest';
import { demoSettings } from '../../operations/demo/demo.ts';
import { startAlertReceiver } from '../../testing/alert-receiver.ts';
import { createTestApp } from '../../testing/test-app.ts';
import { dayMs } from '../time/clock.ts';
import { alertJob, queueAlert } from './alerts.ts';

async function siteWithAlert(statuses = []) {
  const receiver = await startAlertReceiver(statuses);
  const site = await createTestApp({ variables: { ALERT_URL: receiver.url } });
  await queueAlert(site.database, site.settings, 'Something is wrong', site.clock());
  return { ...site, posts: receiver.posts, run: () => alertJob.run(site, site.app.log) };
}

describe('an alert', () => {
  it('is posted as JSON once, also when two instances look at the same time', async () => {
    const site = await siteWithAlert();

    await Promise.all([site.run(), site.run()]);
    site.passTime(dayMs);
    await site.run();

    expect(site.posts).toEqual([{ type: 'application/json', body: { text: 'Something is wrong' } }]);
  });

  it('is tried again after a wait, and the log keeps the address secret', async () => {
    const site = await siteWithAlert([503]);

    await site.run();
    await site.run();
    expect(site.posts).toHaveLength(1);
    expect(site.logs.join()).toContain('ALERT_URL answered 503');
    expect(site.logs.join()).not.toContain('hush');

    site.passTime(30_000);
    await site.run();
    expect([site.posts.length, await site.rows('alerts')]).toEqual([2, []]);
  });

  it('does not wait for a clock that has been put back', async () => {
    const site = await siteWithAlert();
    site.passTime(-dayMs);

    await site.run();

    expect(site.posts).toHaveLength(1);
  });

  it('is not kept without ALERT_URL, which the demo ignores', async () => {
    const site = await createTestApp({ variables: { ALERT_URL: 'https://chat.test/hook' } });

    await queueAlert(site.database, demoSettings(site.settings), 'Something is wrong', site.clock());

    expect(await site.rows('alerts')).toEqual([]);
  });
});
