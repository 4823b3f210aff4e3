import { randomInt } from 'node:crypto';
import { TOTP } from 'otpauth';
import { newAccount } from './accounts.ts';

// For a portal from `places.ts`, whose bot check takes the action's name for a token.

/** Throws unless the answer is 200. Each call comes from another address, which keeps it under the rate limits. */
export async function call(url, path, { cookie = '', body = undefined, method = body ? 'POST' : 'GET' } = {}) {
  const isJson = body && !(body instanceof FormData);
  const response = await fetch(url + path, {
    method,
    body: isJson ? JSON.stringify(body) : body,
    headers: {
      cookie,
      'x-forwarded-for': `192.0.2.${randomInt(250)}`,
      ...(isJson && { 'content-type': 'application/json' }),
    },
  });
  if (response.ok) return response;
  throw Object.assign(new Error(`${path}: ${response.status} ${await response.text()}`), { status: response.status });
}

export const callForJson = async (url, path, options) => (await call(url, path, options)).json();

/** Gives the session's cookies. `timestamp` is the time of a portal whose clock is moved. */
export async function logIn(url, { email, password, totpSecret = undefined }, timestamp = Date.now()) {
  const totp = totpSecret && new TOTP({ secret: totpSecret }).generate({ timestamp });
  const { headers } = await call(url, '/auth/login', { body: { email, password, totp, recaptchaToken: 'login' } });
  return headers
    .getSetCookie()
    .map((cookie) => cookie.split(';')[0])
    .join('; ');
}

export async function newClient(url) {
  const account = newAccount();
  await call(url, '/auth/register', { body: { ...account, recaptchaToken: 'register' } });
  return { ...account, cookie: await logIn(url, account) };
}

export async function newFounder(place, url, changes = {}) {
  const { email, password } = newAccount(changes);
  const [, code] = /code=(\w+)/.exec((await place.run(['staff', 'add', email])).stdout);
  const passwords = { newPassword: password, confirmPassword: password };
  await call(url, '/auth/reset-password', { body: { email, code, ...passwords, recaptchaToken: 'reset_password' } });
  return { email, password, cookie: await logIn(url, { email, password }) };
}

export async function placeOrder(url, { cookie }, title = 'Сайт на пекарна') {
  const body = { category: 'web-dev', tier: 'basic', title, amount: 2500 };
  return (await callForJson(url, '/orders', { cookie, body })).data.orderNumber;
}
