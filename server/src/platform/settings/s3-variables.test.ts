import { describe, expect, it } from 'vitest';
import { compareSecret } from '../../operations/cli/compare-secret.ts';
import { demoSettings } from '../../operations/demo/demo.ts';
import { createTestFolder, openTestDatabase } from '../../testing/test-database.ts';
import { loadSettings } from './settings.ts';

const complete = {
  S3_URL: 'https://s3.example.com/bucket',
  S3_ACCESS_KEY: 'access',
  S3_SECRET_KEY: 'secret',
  APP_SECRET: 'a'.repeat(32),
};
const load = async (changes) => loadSettings({ ...complete, ...changes }, await createTestFolder());

describe('the S3 settings', () => {
  it('are read together, and ignored by the demo', async () => {
    const settings = await load({ S3_REGION: 'fr-par' });

    expect(settings.s3).toEqual({ url: complete.S3_URL, accessKey: 'access', secretKey: 'secret', region: 'fr-par' });
    expect(demoSettings(settings).s3).toBeUndefined();
  });

  it.each(Object.keys(complete))('name a missing %s', async (name) => {
    await expect(load({ [name]: '' })).rejects.toThrow(`${name} must be set`);
  });

  it.each(['s3://bucket', 'bucket', 'https://key:secret@example.com/b', 'https://example.com/b?x', 'http://a/100%'])(
    'refuse the address %s',
    async (address) => {
      await expect(load({ S3_URL: address })).rejects.toThrow("S3_URL must be a bucket's");
    },
  );
});

describe("an instance's secret", () => {
  it('is reported when the instance before it had another', async () => {
    const database = await openTestDatabase();
    const warnings = [];
    for (const secret of ['one', 'one', 'two', 'two']) warnings.push(await compareSecret(database, secret));

    expect(warnings).toEqual([undefined, undefined, expect.stringContaining('APP_SECRET differs'), undefined]);
  });
});
