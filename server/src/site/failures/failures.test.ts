import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { describeOverview } from '../../operations/release-command/reports.ts';
import { dayMs } from '../../platform/time/clock.ts';
import { deployableSite, saying } from '../../testing/deployable-site.ts';
import { takeQueuedMail } from '../../testing/queued-mail.ts';
import { createTestSite } from '../../testing/test-site.ts';
import { outcome } from '../../testing/visitor.ts';
import { prune } from '../releases/prune.ts';

// Column 1 is line 5 of a library, column 11 line 7 of shared code, and column 21 line 31 of the package's own.
const map = {
  version: 3,
  sources: ['node_modules/library/index.js', 'shared-ui/src/button.tsx', 'mf-home/src/board.tsx'],
  mappings: 'AAIA,UCEA,UCwBA',
};
const chromeFrame = (column) => `    at a (https://agency.test/_mf/mf-home/page.js:1:${column})`;
const crash = ['TypeError: order is null', ...[1, 11, 21].map(chromeFrame)].join('\n');

async function siteWithRelease(remote = {}) {
  const site = await deployableSite(undefined, { variables: { ALERT_URL: 'https://chat.test/hook' } });
  await writeFile(join(site.packagesDir, 'mf-home/source-maps.json'), JSON.stringify({ 'page.js': map }));
  const { changes } = await site.release(saying('Second', remote));
  const [client, founder] = [await site.signedInClient(), await site.signedInFounder()];
  await takeQueuedMail(site);
  const { from: earlier, to: version } = changes['mf-home'];

  return {
    ...site,
    ana: client,
    founder,
    earlier,
    version,
    report: (sender, more = {}) =>
      sender.post('/api/browser-errors', { package: 'mf-home', version, path: '/orders/7', message: crash, ...more }),
    failures: async () => (await site.client.overview()).failures,
    inbox: async (query = '?apiLevel=9') => (await founder.get(`/api/staff/inbox${query}`)).json(),
  };
}

const factsOf = (mail) => mail.body.facts.map(({ value }) => value);

describe("a signed-in user's failure", () => {
  it('is mailed and alerted once for a version, with the line and the rollback, and rolls nothing back', async () => {
    const site = await siteWithRelease();

    await Promise.all([site.ana, site.ana, site.founder].map((sender) => site.report(sender)));
    await site.report(site.ana, { message: 'Another fault' });

    const [mail, ...others] = await takeQueuedMail(site);
    expect([mail.subject, others]).toEqual(['Brace Studio: mf-home has failed in a browser', []]);
    expect(factsOf(mail)).toEqual([site.version, 'mf-home/src/board.tsx:31', 'portal rollback mf-home']);
    expect(mail.body.quote).toBe('/orders/7\nTypeError: order is null');

    const alerts = (await site.rows('alerts')).map(({ text }) => text);
    expect(alerts).toEqual([expect.stringMatching(/board\.tsx:31\n.*portal rollback mf-home$/)]);
    expect(alerts[0]).not.toContain('order is null');
    expect(await site.failures()).toMatchObject([{ count: 4, message: 'TypeError: order is null' }]);
    expect(await site.textOf('/')).toBe('Second');
  });

  it('is in the inbox of callers who ask for it, and in the list of releases, until it is rolled back', async () => {
    const site = await siteWithRelease();
    await site.report(site.ana);

    const [item] = await site.inbox();
    expect(item).toMatchObject({ kind: 'failure', failure: { count: 1, rollbackCommand: 'portal rollback mf-home' } });
    expect(await site.inbox(`?apiLevel=9&before=${item.cursor}`)).toEqual([]);
    expect([await site.inbox(''), await site.inbox('?apiLevel=8')]).toEqual([[], []]);
    expect(describeOverview(await site.client.overview())).toMatch(
      /mf-home {2}live {2}reports: 1.*board\.tsx:31.*To roll back: portal rollback mf-home/s,
    );

    await site.client.rollBack('mf-home', '');

    expect(await site.inbox()).toEqual([]);
    expect(await site.failures()).toMatchObject([{ count: 1, rollbackCommand: '' }]);
  });

  it('can be dismissed by either founder, once, and is still counted', async () => {
    const site = await siteWithRelease();
    await site.report(site.ana);
    const path = `/api/staff/failures/${(await site.inbox())[0].id}/dismiss`;

    for (const founder of [site.founder, await site.signedInFounder('Eva')])
      expect(outcome(await founder.post(path))).toBe('200');
    await site.report(site.ana);

    expect([await site.inbox(), (await site.failures())[0].count]).toEqual([[], 2]);
    expect(await site.rows('auditEntries')).toMatchObject([{ action: 'failureDismissed' }]);
  });

  it('says so when there is nothing to roll back to, or no source map', async () => {
    const site = await siteWithRelease();
    await site.client.rollBack('mf-home', '');

    await site.report(site.ana, { version: site.earlier });

    const [mail] = await takeQueuedMail(site);
    expect(factsOf(mail)).toEqual([site.earlier, '', 'There is no earlier version. Release a fix.']);
  });

  it('repeats no text of an account whose address is unconfirmed', async () => {
    const site = await siteWithRelease({ paths: ['/', '/confirm-email'] });

    await site.report(site.ana);

    const mails = await takeQueuedMail(site);
    expect(mails.map(factsOf)).toEqual([expect.arrayContaining(['mf-home/src/board.tsx:31'])]);
    expect(JSON.stringify(mails)).not.toMatch(/order is null|orders\/7/);
  });
});

describe('a report', () => {
  it('is only counted from a visitor, an old tab or a lost connection, and a real one is still mailed', async () => {
    const site = await siteWithRelease();

    await site.report(site.visitor(), { message: 'From a visitor' });
    await site.report(site.ana, { version: site.earlier });
    await site.report(site.ana, { message: 'ChunkLoadError: Loading chunk 12 failed.' });
    expect([await takeQueuedMail(site), await site.inbox()]).toEqual([[], []]);
    expect((await site.failures()).map(({ count }) => count).sort()).toEqual([1, 2]);

    await site.report(site.ana);
    expect(await takeQueuedMail(site)).toHaveLength(1);
    expect((await site.inbox())[0].failure).toMatchObject({ count: 3, message: 'TypeError: order is null' });
  });

  it('of a lost connection suggests no rollback, and gives way to the first crash', async () => {
    const site = await siteWithRelease();

    await site.report(site.visitor(), { message: 'ChunkLoadError: Loading chunk 12 failed.' });
    expect(await site.failures()).toMatchObject([{ rollbackCommand: '' }]);

    for (const message of [crash, 'A later one']) await site.report(site.visitor(), { message });
    expect(await site.failures()).toMatchObject([
      {
        message: 'TypeError: order is null',
        source: 'mf-home/src/board.tsx:31',
        rollbackCommand: 'portal rollback mf-home',
      },
    ]);
  });

  it('of a version that was never published is not stored', async () => {
    const site = await siteWithRelease();

    for (const madeUp of [{ version: '0123456789abcdef' }, { version: '../..' }, { package: 'constructor' }])
      expect(outcome(await site.report(site.ana, madeUp))).toBe('200');

    expect([await site.failures(), await takeQueuedMail(site)]).toEqual([[], []]);
  });

  it('is kept as one short line, without what a terminal would obey', async () => {
    const site = await siteWithRelease();

    await site.report(site.ana, { message: `\u001b[2J<b>\u202e${'x'.repeat(1000)}\nmore`, path: '/\u0007\r\n' });

    expect(await site.failures()).toMatchObject([{ message: ` [2J<b> ${'x'.repeat(292)}`, path: '/ ' }]);
  });

  it.each([
    ["Firefox's and Safari's", 'a@https://cdn.test/_mf/mf-home/page.js?retry=1:1:25', 'mf-home/src/board.tsx:31'],
    ['shared code', [1, 11].map(chromeFrame).join('\n'), 'shared-ui/src/button.tsx:7'],
    ["another package's", 'at https://agency.test/_mf/shell/page.js:1:21', ''],
    ['unknown', 'at https://agency.test/_mf/mf-home/other.js:0:0', ''],
  ])('with %s frames names the right line', async (_, message, source) => {
    const site = await siteWithRelease();

    await site.report(site.ana, { message });

    expect(await site.failures()).toMatchObject([{ source }]);
  });

  it('reaches the log, ten a minute from one address and a hundred from all visitors, who hide no client', async () => {
    const site = await createTestSite();
    await site.publish();
    const report = { package: 'mf-home', version: 'abc', path: '/', message: 'Broken\nline' };
    const sendFrom = (address) =>
      Promise.all(Array.from({ length: 12 }, () => site.visitor(address).post('/api/browser-errors', report)));

    await sendFrom('192.0.2.1');
    expect(site.logs.map((line) => JSON.parse(line).browserError)).toEqual(Array(10).fill(report));

    for (let last = 2; last <= 12; last += 1) await sendFrom(`192.0.2.${last}`);
    expect(site.logs).toHaveLength(100);

    await (await site.signedInClient()).post('/api/browser-errors', report);
    expect(site.logs).toHaveLength(101);
  });
});

describe("a version's source maps", () => {
  it('are never served, and go with its reports when it is pruned', async () => {
    const site = await siteWithRelease();
    const key = `artifacts/mf-home/${site.version}/source-maps.json`;
    await site.report(site.ana);

    expect(await site.files.read(key)).toBeDefined();
    for (const name of ['source-maps.json', 'page.js.map', `..%2F..%2F..%2F${encodeURIComponent(key)}`])
      expect(await site.textOf(`/_mf/mf-home/${name}`)).toBe(404);

    await site.client.rollBack('mf-home', '');
    site.passTime(31 * dayMs);
    await prune(site.storage);
    expect([await site.files.read(key), await site.failures()]).toEqual([undefined, []]);
  });
});
