import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { fillDemo } from './operations/demo/demo.ts';
import { dayMs } from './platform/time/clock.ts';
import { encodeCall } from './testing/every-route/call.ts';
import { createFurnishedSite } from './testing/every-route/furnished-site.ts';
import { readOperations } from './testing/every-route/operations.ts';
import { takeSnapshot } from './testing/every-route/snapshot.ts';
import { nested, spoil, spoilersOf } from './testing/every-route/spoilers.ts';
import { createTestApp } from './testing/test-app.ts';
import { runJobs } from './testing/test-company.ts';
import { contentOf } from './testing/test-place.ts';
import { ana, outcome } from './testing/visitor.ts';

const seed = 20270301;
const runs = { rightfulCaller: 10, otherCaller: 1 };

// The limits that count in memory read the system's date, while the site's own clock stands still.
beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: 0 }));
afterEach(() => void vi.useRealTimers());

async function siteWithEveryRoute() {
  const { site, callers, rightfulCaller, validCall, realIds } = await createFurnishedSite();
  const restore = await takeSnapshot(site);

  const operations = await readOperations(site.app);
  const writes = operations.filter(({ method }) => method !== 'GET');
  expect(operations.length).toBeGreaterThan(80);

  /** Each call meets the same records, live sessions and unused rate limits. */
  async function send(operation, spoilers = [], caller = rightfulCaller(operation)) {
    const call = spoil({ ...(await validCall(operation)), headers: callers[caller] }, spoilers);
    vi.advanceTimersByTime(60_000);
    const response = await site.app.inject(await encodeCall(operation, call));

    const isUnread = /^40[0134] (invalidInput|unauthorized|forbidden|invalidToken|crossOrigin|notFound)$/;
    if (operation.method === 'GET' || isUnread.test(outcome(response))) await forgetWrites();
    else await restore();
    return response;
  }
  const forgetWrites = () => site.database.deleteFrom('writeCounts').execute();

  return { site, operations, writes, callers, rightfulCaller, validCall, realIds, send };
}

describe('every route in the OpenAPI document', { timeout: 300_000 }, () => {
  it('serves a valid call, and has no 5xx and nothing to cache for a spoilt one, whoever sends it', async () => {
    const { site, operations, callers, rightfulCaller, validCall, realIds, send } = await siteWithEveryRoute();
    const realValues = [...realIds, ana.email, 'max@agency.test', 'ben'];
    const statuses = [];

    for (const [index, operation] of operations.entries()) {
      // A new route that fails here needs an example in its feature's testing/valid-calls.ts.
      const answer = await send(operation);
      expect.soft([answer.statusCode, answer.headers['cache-control']], operation.name).toEqual([200, 'no-store']);
      const spoilers = spoilersOf(operation, await validCall(operation), realValues);

      for (const caller of Object.keys(callers)) {
        const isRightful = caller === rightfulCaller(operation);
        if (caller === 'newcomer' && !isRightful) continue;

        const property = fc.asyncProperty(spoilers, async (chosen) => {
          const response = await send(operation, chosen, caller);
          if (isRightful) statuses.push(response.statusCode);
          expect(response.statusCode, `${operation.name} as ${caller}: ${site.logs.at(-1)}`).toBeLessThan(500);
          expect(response.headers['cache-control']).toBe('no-store');
        });
        const numRuns = isRightful ? runs.rightfulCaller : runs.otherCaller;
        await fc.assert(property, { seed: seed + index, numRuns, includeErrorInReport: true });
      }
    }

    // A download that fails midway has sent its 200 already.
    expect(site.logs.filter((line) => JSON.parse(line).level === 'error')).toEqual([]);
    expect(statuses).not.toContain(429);
    expect(statuses.filter((status) => status === 200).length / statuses.length).toBeGreaterThan(0.25);
  });

  it('refuses NUL, half a surrogate pair, deep nesting, an oversized body and a write from another site', async () => {
    const { operations, writes, send } = await siteWithEveryRoute();
    const asJson = [['fileName'], undefined];

    async function expectRefusal(operation, spoilers, refusal) {
      const label = `${operation.name} ${JSON.stringify(spoilers).slice(0, 100)}`;
      expect.soft(outcome(await send(operation, spoilers)), label).toMatch(refusal);
    }

    for (const operation of operations) {
      for (const { place, name } of [...operation.fields, { place: 'query', name: 'unknown' }]) {
        await expectRefusal(operation, [[[place, name], 'Some\0words']], /^40[04]/);
        await expectRefusal(operation, [asJson, [[place, name], 'Some\ud800words']], /^400/);
      }
    }

    for (const operation of writes) {
      const tooLarge = operation.path === '/api/deploy/artifacts' ? 33 * 1024 * 1024 : 257 * 1024;
      await expectRefusal(operation, [[['body', 'un\0known'], 'words']], /^400/);
      await expectRefusal(operation, [asJson, [['body', 'unknown'], JSON.parse(nested(40))]], /^400/);
      await expectRefusal(operation, [asJson, [['rawBody'], ' '.repeat(tooLarge)]], /^413/);
      await expectRefusal(operation, [[['headers', 'sec-fetch-site'], 'cross-site']], /^403 crossOrigin/);
      await expectRefusal(operation, [[['headers', 'origin'], 'https://stranger.test']], /^403 crossOrigin/);
      if (operation.takesFiles) await expectRefusal(operation, [[['fileName'], 'offer.exe\0.pdf']], /^400/);
    }
  });
});

describe('another client', () => {
  const namesRecord = ({ fields }) => fields.some(({ place }) => place === 'path');

  function refusalBy({ path }) {
    if (path.startsWith('/api/staff/')) return '403 forbidden';
    return path.startsWith('/api/deploy/') ? '401 invalidToken' : '404 notFound';
  }

  it('finds nothing and changes nothing through any route with an id', async () => {
    const { site, callers, validCall, realIds } = await createFurnishedSite();
    const operations = (await readOperations(site.app)).filter(namesRecord);
    expect(operations.filter((operation) => refusalBy(operation) === '404 notFound').length).toBeGreaterThan(10);
    const before = await contentOf(site);

    for (const operation of operations) {
      // The rightful caller gets 200 for this very call, so only the owner makes the difference.
      const valid = { ...(await validCall(operation)), headers: callers.newcomer };
      const withOtherIds =
        refusalBy(operation) === '404 notFound' ? realIds.map((id) => spoil(valid, [[['path', 'id'], id]])) : [];

      for (const call of [valid, ...withOtherIds]) {
        const response = await site.app.inject(await encodeCall(operation, call));
        expect.soft(outcome(response), `${operation.name} ${JSON.stringify(call.path)}`).toBe(refusalBy(operation));
      }
      await site.database.deleteFrom('writeCounts').execute();
    }

    const after = await contentOf(site);
    for (const { records } of [before, after]) delete records.write_counts;
    expect(after).toEqual(before);
  });

  it("is answered alike for the first client's id and for an unknown one, in a body or a query", async () => {
    const { operations, realIds, send } = await siteWithEveryRoute();
    const unknownLike = (id) => (id.startsWith('ORD-') ? 'ORD-999999' : randomUUID());
    const tried = [];

    for (const operation of operations.filter((each) => refusalBy(each) === '404 notFound')) {
      for (const { place, name } of operation.fields) {
        if (place === 'path' || !/^(id|before)$|(Id|Number)$/.test(name)) continue;
        const outcomeFor = async (id) => outcome(await send(operation, [[[place, name], id]], 'newcomer'));
        const label = `${operation.name} ${name}`;
        for (const id of realIds) expect.soft(await outcomeFor(id), label).toBe(await outcomeFor(unknownLike(id)));
        tried.push(label);
      }
    }

    expect(tried).toContain('POST /api/support-requests orderNumber');
  });

  it("sees none of the first client's records in any list", async () => {
    const { operations, realIds, send } = await siteWithEveryRoute();
    // A letter's code names one record, and is for anybody who has been handed it.
    const isList = (operation) => !namesRecord(operation) && operation.path !== '/api/letter';
    const lists = operations.filter((operation) => operation.method === 'GET' && isList(operation));

    for (const operation of lists) {
      const { body } = await send(operation, [], 'newcomer');
      expect
        .soft(
          realIds.filter((id) => body.includes(id)),
          operation.name,
        )
        .toEqual([]);
    }
  });
});

describe('the backup', () => {
  it('copies every file that a route, a job or the demo stores', async () => {
    const { site, operations, send } = await siteWithEveryRoute();
    const demo = await createTestApp();
    const keys = [];
    for await (const { key } of site.files.list('')) keys.push(key);
    const writes = [site, demo].map(({ files }) => vi.spyOn(files, 'write'));

    for (const operation of operations) await send(operation);
    await fillDemo(demo);
    for (const place of [site, demo]) {
      // Long enough for every reminder and renewal to fall due.
      place.passTime(400 * dayMs);
      await runJobs(place);
    }

    keys.push(...writes.flatMap(({ mock }) => mock.calls.map(([key]) => key)));
    const prefixes = site.features.flatMap(({ filePrefixes = [] }) => filePrefixes);
    expect(keys.filter((key) => !prefixes.some((prefix) => key.startsWith(prefix)))).toEqual([]);
    expect(prefixes.filter((prefix) => !keys.some((key) => key.startsWith(prefix)))).toEqual([]);
  });
});
