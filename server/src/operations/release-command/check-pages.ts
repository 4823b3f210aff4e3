import { needsLogin, type User } from '@brace/contract';
import { Refusal } from '../../site/releases/refusal.ts';
import { type AnswerCall, CheckingTab, type Visit } from './checking-tab.ts';
import type { DemoApi, Viewer } from './demo-api.ts';
import { noRecord, screenAddresses } from './screen-addresses.ts';

/** Exists only in the checking browser. As staff, it is admitted to every page. */
const standIn: User = {
  id: 'browser-check',
  firstName: 'Browser',
  lastName: 'Check',
  username: 'browser-check',
  email: 'browser-check@example.com',
  isEmailConfirmed: true,
  pendingEmail: null,
  role: 'staff',
  company: { id: 'browser-check', name: '', role: 'owner' },
  language: 'en',
  orders: { statistics: { activeOrders: 0, completedOrders: 0, totalSpent: 0 } },
};

const failEveryCall: AnswerCall = (route) =>
  new URL(route.request().url()).pathname === '/auth/me'
    ? route.fulfill({ json: standIn })
    : route.fulfill({ status: 503 });

/** A wrong question, or one that is not this viewer's to ask. A 404 may be the answer that a page is after. */
const wrongCallStatuses = [400, 403];

function answerFromDemo(api: DemoApi, viewer: Viewer): AnswerCall {
  return async (route, fail) => {
    const request = route.request();
    const { pathname, search } = new URL(request.url());
    const type = request.headers()['content-type'];
    const answer = await api(viewer, {
      method: request.method() as 'GET',
      url: pathname + search,
      headers: type ? { 'content-type': type } : {},
      payload: request.postDataBuffer() ?? undefined,
    });
    if (wrongCallStatuses.includes(answer.statusCode) && !(pathname + search).includes(noRecord))
      fail(`${request.method()} ${pathname + search} answered ${answer.statusCode}`);

    const contentType = String(answer.headers['content-type']);
    await route.fulfill({ status: answer.statusCode, contentType, body: answer.rawPayload });
  };
}

function refuseIf(fault: string | undefined, address: string, circumstances = ''): void {
  if (fault) throw new Refusal(`${address} fails in Chromium${circumstances}: ${fault.split('\n')[0]}`);
}

/** Loads the first address, and goes on from there as links do. */
async function walkSignedIn(visit: Visit, answerCall: AnswerCall, addresses: string[], circumstances = '') {
  const [first] = addresses;
  if (!first) return;

  const tab = await CheckingTab.open(visit, answerCall);
  try {
    await tab.markSession();
    refuseIf(await tab.load(first), first, circumstances);
    for (const address of addresses) refuseIf(await tab.follow(address), address, circumstances);
  } finally {
    // A page that polls would go on calling an API that is gone.
    await tab.close();
  }
}

/** Loads each from its own address, since each has HTML of its own to hydrate. The API is down. */
export async function checkVisitorsPages(visit: Visit): Promise<void> {
  const paths = visit.preview.routes.filter((route) => !needsLogin(route)).map(({ path }) => path);
  if (paths.length === 0) return;

  const tab = await CheckingTab.open(visit, failEveryCall);
  for (const path of paths) refuseIf(await tab.load(path), path);
  await tab.close();
}

/** The pages behind a login, while the API is down. */
export function checkWithoutData(visit: Visit): Promise<void> {
  const paths = visit.preview.routes.filter(needsLogin).map(({ path }) => path);
  return walkSignedIn(visit, failEveryCall, paths);
}

export async function checkWithRecords(visit: Visit, api: DemoApi, viewer: Viewer): Promise<void> {
  const addresses = await screenAddresses(api, viewer, visit.preview.screens);
  await walkSignedIn(visit, answerFromDemo(api, viewer), addresses, ` for the demo's ${viewer}`);
}
