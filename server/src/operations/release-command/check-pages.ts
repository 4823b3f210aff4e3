import type { CreatedPreview, User } from '@brace/contract';
import type { Browser } from 'playwright-core';
import { Refusal } from '../../site/releases/refusal.ts';
import { type AnswerCall, CheckingTab } from './checking-tab.ts';
import type { DemoApi, Viewer } from './demo-api.ts';
import { screenAddresses } from './screen-addresses.ts';

/** Exists only in the checking browser. As staff, it is admitted to every page. */
const standIn: User = {
  id: 'browser-check',
  firstName: 'Browser',
  lastName: 'Check',
  username: 'browser-check',
  email: 'browser-check@example.com',
  isEmailConfirmed: true,
  role: 'staff',
  language: 'en',
  orders: { statistics: { activeOrders: 0, completedOrders: 0, totalSpent: 0 } },
};

const failEveryCall: AnswerCall = (route) =>
  new URL(route.request().url()).pathname === '/auth/me'
    ? route.fulfill({ json: standIn })
    : route.fulfill({ status: 503 });

function answerFromDemo(api: DemoApi, viewer: Viewer): AnswerCall {
  return async (route) => {
    const request = route.request();
    const { pathname, search } = new URL(request.url());
    const type = request.headers()['content-type'];
    const answer = await api(viewer, {
      method: request.method() as 'GET',
      url: pathname + search,
      headers: type ? { 'content-type': type } : {},
      payload: request.postDataBuffer() ?? undefined,
    });
    const contentType = String(answer.headers['content-type']);
    await route.fulfill({ status: answer.statusCode, contentType, body: answer.rawPayload });
  };
}

function refuseIf(fault: string | undefined, address: string, circumstances = ''): void {
  if (fault) throw new Refusal(`${address} fails in Chromium${circumstances}: ${fault.split('\n')[0]}`);
}

/** Loads each page from its own address, while the API is down. */
export async function checkWithoutData(browser: Browser, origin: string, preview: CreatedPreview): Promise<void> {
  const tab = await CheckingTab.open(browser, origin, preview, failEveryCall);
  const needsUser = ({ guard }: { guard: string }) => guard === 'signedIn' || guard === 'staff';

  for (const { path } of preview.routes.filter((route) => !needsUser(route))) refuseIf(await tab.load(path), path);
  await tab.markSession();
  for (const { path } of preview.routes.filter(needsUser)) refuseIf(await tab.load(path), path);
}

/** Goes from screen to screen as one of the demo's people. */
export async function checkWithRecords(
  browser: Browser,
  origin: string,
  preview: CreatedPreview,
  { api, viewer }: { api: DemoApi; viewer: Viewer },
): Promise<void> {
  const addresses = await screenAddresses(api, viewer, preview.screens);
  const [first] = addresses;
  if (!first) return;

  const tab = await CheckingTab.open(browser, origin, preview, answerFromDemo(api, viewer));
  await tab.markSession();
  const circumstances = ` for the demo's ${viewer}`;
  try {
    refuseIf(await tab.load(first), first, circumstances);
    for (const address of addresses) refuseIf(await tab.follow(address), address, circumstances);
  } finally {
    // A page that polls would go on calling an API that is gone.
    await tab.close();
  }
}
