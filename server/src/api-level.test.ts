import { apiLevel } from '@brace/contract';
import { describe, expect, it } from 'vitest';
import { apiFingerprint } from './testing/api-fingerprint.ts';
import { createTestApp, type TestAppOptions } from './testing/test-app.ts';

/** What the API was at each level. Only ever add a line: remotes rely on what a level has promised. */
const fingerprints: Record<number, string> = {
  8: '5385855c638d6a65',
  9: '9ba3754c2dafd22d',
  10: '014894a73fa179cd',
  11: '0255f1cac99071e6',
  12: '71ab225a7523190a',
  13: 'fd82fa00c8482e13',
  14: 'eb2983b9167dc088',
  15: '790748c3d27559d2',
  16: '776aa1066c03af86',
};

async function describedApi(options?: TestAppOptions) {
  const { app } = await createTestApp(options);
  return (await app.inject('/api/openapi.json')).json();
}

describe('the API level', () => {
  it('is raised whenever the description of the API changes', async () => {
    const today = apiFingerprint(await describedApi());
    const lastLevel = Math.max(...Object.keys(fingerprints).map(Number));

    if (apiLevel > lastLevel) {
      expect.fail(`Add this line to \`fingerprints\` in server/src/api-level.test.ts:\n  ${apiLevel}: '${today}',`);
    }
    // Today's fingerprint is not shown here, since it is of no use until the level has been raised.
    if (apiLevel < lastLevel || today !== fingerprints[apiLevel]) {
      expect.fail(
        `/api/openapi.json no longer describes the API of level ${lastLevel}. Set \`apiLevel\` to ${lastLevel + 1} ` +
          'in contract/src/http/api.ts, and run this test again: it then gives you the line to add.',
      );
    }
  });
});

describe("the API's fingerprint", () => {
  const text = { type: 'string' };
  const list = { summary: 'List the orders', parameters: [{ name: 'limit' }, { name: 'before' }] };
  const taking = (schema) => ({ requestBody: { content: { 'application/json': { schema } } } });
  const fingerprintOf = (paths, version = '8') => apiFingerprint({ info: { version }, paths });
  const ofBody = (schema) => fingerprintOf({ '/orders': { post: taking(schema) } });

  it('is the same whatever the settings', async () => {
    const elsewhere = await describedApi({
      variables: { PUBLIC_URL: 'https://agency.test', RECAPTCHA_SITE_KEY: 'site', RECAPTCHA_SECRET_KEY: 'secret' },
      siteConfig: { name: 'Another Agency', timeZone: 'Europe/Sofia', prices: { basic: 1234 } },
    });

    expect(apiFingerprint(elsewhere)).toBe(apiFingerprint(await describedApi()));
  });

  it('is the same in any order of routes, parameters, fields and values', () => {
    const reversed = { ...list, parameters: list.parameters.toReversed() };

    expect(fingerprintOf({ '/orders': { get: list, post: {} }, '/meetings': {} })).toBe(
      fingerprintOf({ '/meetings': {}, '/orders': { post: {}, get: reversed } }),
    );
    expect(ofBody({ properties: { title: text, tier: { enum: ['basic', 'premium'] } } })).toBe(
      ofBody({ properties: { tier: { enum: ['premium', 'basic'] }, title: text } }),
    );
  });

  it('is the same after a summary or a description has been reworded', () => {
    const reworded = { ...list, summary: 'Get the orders', description: 'Newest first' };

    expect(fingerprintOf({ '/orders': { get: reworded } })).toBe(fingerprintOf({ '/orders': { get: list } }));
  });

  it.each([
    ['a field', { properties: {} }, { properties: { title: text } }],
    ['a field that is named "description"', { properties: {} }, { properties: { description: text } }],
    ['a limit', { ...text, maxLength: 10 }, { ...text, maxLength: 20 }],
    ['a value of an enum', { enum: ['basic'] }, { enum: ['basic', 'premium'] }],
    ['the order of a tuple', { prefixItems: [text, {}] }, { prefixItems: [{}, text] }],
  ])('changes with %s', (_, before, after) => {
    expect(ofBody(after)).not.toBe(ofBody(before));
  });

  it("changes with the level, so that a new level's cannot replace an old one's", () => {
    expect(fingerprintOf({}, '9')).not.toBe(fingerprintOf({}, '8'));
  });
});
