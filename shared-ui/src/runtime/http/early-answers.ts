import { companyRoles, type Right, roleHas, sessionMarkerCookie } from '@brace/contract';
import type { AxiosRequestConfig } from 'axios';
import { storedUserKey } from '../auth/stored-session.ts';
import { readCookie } from '../browser/cookies.ts';

declare global {
  interface Window {
    earlyCalls?: { cookies: string; answers: { url: string; response: Promise<Response | undefined> }[] };
  }
}

const freshMs = 30_000;

export interface EarlyCall {
  url: string;
  right: Right;
}

/**
 * Runs inline, ahead of any other code. It makes only the calls that the user's role allows, so in a tab with no stored
 * user it first asks who that is. A page that asks the same gets a copy of that answer.
 */
export function earlyCallsScript(calls: EarlyCall[]): string {
  const rolesByUrl = calls.map(({ url, right }) => [url, companyRoles.filter((role) => roleHas(role, right))]);
  return `if (document.cookie.includes('${sessionMarkerCookie}=')) {
const answers = [];
window.earlyCalls = { cookies: document.cookie, answers };
const ask = (url) => fetch(url).catch(() => undefined);
const askFor = (user, known = {}) => {
for (const [url, roles] of ${JSON.stringify(rolesByUrl)}) {
if (roles.includes(user?.company?.role)) answers.push({ url, response: known[url] ?? ask(url) });
}
};
let stored;
try { stored = JSON.parse(sessionStorage['${storedUserKey}'] ?? localStorage['${storedUserKey}']); } catch {}
if (stored) askFor(stored);
else answers.push({ url: '/auth/me', response: ask('/auth/me').then(async (answer) => {
askFor(await answer?.clone().json().catch(() => undefined), { '/auth/me': Promise.resolve(answer?.clone()) });
return answer;
}) });
}`;
}

async function read(answer: Promise<Response | undefined>) {
  const response = await answer;
  if (!response) throw new Error('No answer came.');
  return { status: response.status, data: await (response.ok ? response.json() : response.json().catch(() => '')) };
}

/** The answer to this call, if the page's HTML has made it already. It serves once, and only while it is current. */
export function takeEarlyAnswer({ method = 'get', url = '', params }: AxiosRequestConfig) {
  // A login in another tab changes the marker, so one person's answer never reaches the next.
  const isSameSession = window.earlyCalls?.cookies.includes(
    `${sessionMarkerCookie}=${readCookie(sessionMarkerCookie)}`,
  );
  const isCurrent = isSameSession && method === 'get' && performance.now() < freshMs;
  if (!isCurrent) window.earlyCalls = undefined;

  const answers = window.earlyCalls?.answers ?? [];
  const answer = answers.find((each) => each.url === url);
  if (answer) answers.splice(answers.indexOf(answer), 1);
  return answer && !params ? read(answer.response) : undefined;
}
