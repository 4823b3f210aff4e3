import { startPortal } from './portal.ts';
import { test as base, expect } from './worker-fixtures.ts';

export { expect };

let visitors = 0;

function collectErrors(context, errors) {
  context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  context.on('weberror', (webError) => errors.push(`Uncaught ${webError.error().stack}`));
}

async function otherPage({ browser, pageErrors }, use) {
  const context = await browser.newContext();
  collectErrors(context, pageErrors);
  await use(await context.newPage());
  await context.close();
}

export const test = base.extend({
  /** With `test.use({ ownPortal: {…} })` each test gets a portal of its own, which it may restart. */
  ownPortal: [undefined, { option: true }],

  portal: async ({ sharedPortal, ownPortal }, use) => {
    if (!ownPortal) return use(await sharedPortal());
    const portal = await startPortal(ownPortal);
    await use(portal);
    await portal.stop();
  },

  baseURL: ({ portal }, use) => use(portal.url),

  extraHTTPHeaders: ({ extraHTTPHeaders }, use) => {
    visitors += 1;
    return use({ ...extraHTTPHeaders, 'x-forwarded-for': `192.0.2.${visitors % 250}` });
  },

  /** A page in another browser, with cookies of its own. Its errors count as the first page's do. */
  secondPage: otherPage,
  thirdPage: otherPage,

  pageErrors: async ({ context }, use) => {
    const errors = [];
    collectErrors(context, errors);
    await use(errors);
  },

  /** Any console error or uncaught exception fails the test, unless the test has named it with `allowErrors`. */
  allowErrors: [
    async ({ pageErrors: errors }, use) => {
      const allowed = [];
      await use((...patterns) => allowed.push(...patterns));
      expect(errors.filter((error) => !allowed.some((pattern) => pattern.test(error)))).toEqual([]);
    },
    { auto: true },
  ],
});
