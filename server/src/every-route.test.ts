import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { encodeCall } from './testing/every-route/call.ts';
import { createFurnishedSite } from './testing/every-route/furnished-site.ts';
import { readOperations } from './testing/every-route/operations.ts';
import { takeSnapshot } from './testing/every-route/snapshot.ts';
import { nested, spoil, spoilersOf } from './testing/every-route/spoilers.ts';
import { outcome } from './testing/visitor.ts';

const seed = 20270301;
const runs = { rightfulCaller: 10, otherCaller: 1 };

// The limits that count in memory read the system's date, while the site's own clock stands still.
beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: 0 }));
afterEach(() => void vi.useRealTimers());

async function siteWithEveryRoute() {
  const { site, callers, rightfulCaller, validCall, realValues } = await createFurnishedSite();
  const restore = await takeSnapshot(site.database);

  // Reads come first, since a removed file is not put back.
  const all = await readOperations(site.app);
  const writes = all.filter(({ method }) => method !== 'GET');
  const operations = [...all.filter(({ method }) => method === 'GET'), ...writes];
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

  return { site, operations, writes, callers, rightfulCaller, validCall, realValues, send };
}

describe('every route in the OpenAPI document', { timeout: 300_000 }, () => {
  it('serves a valid call, and has no 5xx and nothing to cache for a spoilt one, whoever sends it', async () => {
    const { site, operations, callers, rightfulCaller, validCall, realValues, send } = await siteWithEveryRoute();
    const statuses = [];

    for (const [index, operation] of operations.entries()) {
      // A new route that fails here needs an example in valid-calls.ts.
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
