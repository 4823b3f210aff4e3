// biome-ignore-all lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
// Playwright starts a new worker for a file whose worker fixtures differ, so every file's `test` extends this one.
import { randomUUID } from 'node:crypto';
import { test as base } from '@playwright/test';
import { copyCheckout } from './checkout.ts';
import { startPortal } from './portal.ts';
import { startPostgres } from './postgres.ts';
import { startSeaweed } from './seaweed.ts';

export { expect } from '@playwright/test';

const perWorker = (fixture) => [fixture, { scope: 'worker', timeout: 90_000 }];

export const test = base.extend({
  /** Gives the demo, which the first test that calls it starts. */
  sharedPortal: perWorker(async ({}, use) => {
    let portal;
    await use(async () => {
      portal ??= await startPortal({ args: ['--demo'], env: { APP_SECRET: randomUUID() } });
      return portal;
    });
    await portal?.stop();
  }),

  /** Each test makes a database of its own. One that stops or pauses the cluster brings it back. */
  postgres: perWorker(async ({}, use) => {
    const postgres = await startPostgres();
    await use(postgres);
    await postgres.stop();
  }),

  /** The same for buckets. */
  seaweed: perWorker(async ({}, use) => {
    const seaweed = await startSeaweed();
    await use(seaweed);
    await seaweed.stop();
  }),

  /** Gives an installed checkout, with no edits and with the working tree's build. */
  resetCheckout: perWorker(async ({}, use) => {
    let checkout;
    await use(async () => {
      // Installing cannot be undone, and would change what the next test's release does.
      if (checkout?.hasOwnLockfile()) {
        checkout.remove();
        checkout = undefined;
      }
      const isNew = !checkout;
      checkout ??= copyCheckout();
      checkout.undoEdits();
      checkout.copyBuild();
      if (isNew) await checkout.succeed(['npm', 'run', 'build']);
      return checkout;
    });
    checkout?.remove();
  }),
});
