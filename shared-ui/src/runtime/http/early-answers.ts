import { companyRoles, type Right, roleHas, sessionMarkerCookie } from '@brace/contract';
import type { AxiosRequestConfig } from 'axios';
import { storedUserKey } from '../auth/stored-session.ts';
import { readCookie } from '../browser/cookies.ts';

declare global {
  interface Window {
    earlyCalls?: { cookies: string; answers: Map<string, Promise<Response | undefined>> };
  }
}

const freshMs = 30_000;

/** Runs inline, ahead of any other code. A visitor without a session makes no call, nor does a user known to lack the right. */
export function earlyCallsScript(urls: string[], right: Right): string {
  const refusedRoles = companyRoles.filter((role) => !roleHas(role, right));
  return `{
let role;
try { role = JSON.parse(sessionStorage['${storedUserKey}'] ?? localStorage['${storedUserKey}']).company.role; } catch {}
if (document.cookie.includes('${sessionMarkerCookie}=') && !${JSON.stringify(refusedRoles)}.includes(role)) window.earlyCalls = {
  cookies: document.cookie,
  answers: new Map(${JSON.stringify(urls)}.map((url) => [url, fetch(url).catch(() => undefined)])),
};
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

  const answer = params ? undefined : window.earlyCalls?.answers.get(url);
  window.earlyCalls?.answers.delete(url);
  return answer && read(answer);
}
