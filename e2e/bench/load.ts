import { setTimeout } from 'node:timers/promises';
import autocannon from 'autocannon';
import { logInByApi } from '../support/accounts.ts';
import { alternate } from './sampling.ts';
import { withNewPage } from './slow-phone.ts';

export function signIn(browser, portal, account) {
  return withNewPage(browser, { baseURL: portal.url }, async (page) => {
    await logInByApi(page, account);
    const storageState = await page.context().storageState();
    return { storageState, cookie: storageState.cookies.map(({ name, value }) => `${name}=${value}`).join('; ') };
  });
}

export const failuresOf = ({ errors, non2xx }) => errors + non2xx;

async function requestsPerSecond(url, { seconds, ...options }) {
  const result = await autocannon({ url, duration: seconds, sampleInt: 100, connections: 10, ...options });
  if (failuresOf(result) > 0) throw new Error(`${url} failed ${failuresOf(result)} times`);
  return result['2xx'] / result.duration;
}

/** How often each of these seeded portals answers one call of its client or its founder. */
export async function ratesOf(portals, role, path, seconds) {
  const { rate } = await alternate(portals, async ({ url, cookies }) => ({
    rate: await requestsPerSecond(url + encodeURI(path), {
      seconds,
      connections: 2,
      headers: { cookie: cookies[role] },
    }),
  }));
  return rate;
}

/** Asks again and again until `work` is done, and gives the milliseconds of the slowest answer. */
export async function slowestAnswerDuring(work, url, headers = {}) {
  let isDone = false;
  const done = work.finally(() => {
    isDone = true;
  });

  async function keepAsking() {
    let slowest = 0;
    while (!isDone) {
      const asked = performance.now();
      const response = await fetch(url, { headers });
      await response.arrayBuffer();
      if (!response.ok) throw new Error(`${url}: ${response.status}`);
      slowest = Math.max(slowest, performance.now() - asked);
      await setTimeout(10);
    }
    return slowest;
  }

  const [slowest] = await Promise.all([keepAsking(), done]);
  return slowest;
}
