import { join } from 'node:path';
import { test as base } from './fixtures.ts';

export { expect } from './fixtures.ts';

export const headline = (text) => ['mf-marketing/src/locales/en.json', 'Websites built by people', text];
export const orderTitle = (text) => ['mf-orders/src/locales/en.json', '"Order history"', `"${text}"`];

/** Each test gets a running portal of its own, and a built checkout from which to release to it. */
export const test = base.extend({
  ownPortal: [{}, { option: true }],

  builtCheckout: async ({ resetCheckout }, use) => use(await resetCheckout()),

  founder: async ({ builtCheckout: checkout, portal }, use) => {
    const env = { DATA_DIR: portal.dataDir, DATABASE_URL: '' };
    const command = (line) => [process.execPath, join(checkout.dir, 'dist/portal.js'), ...line.split(' ')];
    const run = (line, more = {}) => checkout.succeed(command(line), { ...env, ...more });

    await use({
      ...checkout,
      env,
      command,
      portal: run,
      tryPortal: (line, more = {}) => checkout.run(command(line), { ...env, ...more }),
      releases: async () => JSON.parse((await run('releases --json')).stdout),
    });
  },
});
