import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { linkApp } from '../../testing/authenticator.ts';
import { consult } from '../../testing/sample-bookings.ts';
import { createTestOffice } from '../../testing/test-office.ts';
import { ana, outcome } from '../../testing/visitor.ts';
import { dayMs, hourMs, minuteMs } from './clock.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'] }));
afterEach(() => void vi.useRealTimers());

async function repeat(times, send) {
  let last;
  for (let index = 0; index < times; index++) last = await send(index);
  return last;
}

async function officeWithWrongClock() {
  const test = await createTestOffice();
  function putClockBack() {
    test.site.passTime(-dayMs);
    vi.setSystemTime(Date.now() - dayMs);
  }
  return { ...test, putClockBack, after: (ms) => new Date(test.site.clock().getTime() + ms).toISOString() };
}

describe('a limit that was reached before the clock was put back a day', () => {
  it("no longer holds for an account's writes, a visitor's writes or logins", async () => {
    const { site, client, putClockBack } = await officeWithWrongClock();
    const visitor = site.visitor();
    const calls = [
      [121, () => client.post('/orders', {})],
      [31, () => visitor.post('/api/enquiries', {})],
      [11, () => visitor.logIn({ password: 'wrong' })],
    ];
    for (const [times, send] of calls) expect((await repeat(times, send)).statusCode).toBe(429);

    putClockBack();

    for (const [, send] of calls) expect((await send()).statusCode).not.toBe(429);
  });

  it("no longer holds for a reset's wait, its tries or its codes", async () => {
    const { site, client, takeMail, putClockBack } = await officeWithWrongClock();
    const confirm = (code) => client.post('/auth/confirm-reset-code', { email: ana.email, code });
    async function newCode() {
      await client.post('/auth/forgot-password', { ...ana, recaptchaToken: await client.botToken('forgot_password') });
      return (await takeMail())[0]?.body.facts[0].value;
    }
    await repeat(10, async () => {
      site.passTime(minuteMs);
      await confirm((await newCode()) === '000000' ? '111111' : '000000');
    });

    putClockBack();

    expect(outcome(await confirm(await newCode()))).toBe('200');
  });

  it("says when it ends and no longer holds for an app's codes", async () => {
    const { site, client, putClockBack, after } = await officeWithWrongClock();
    const app = await linkApp(site, client);
    const spent = app.code();

    const atLogin = await repeat(6, () => site.visitor().logIn({ totp: spent }));
    const inSession = await client.post('/api/account/close', { currentPassword: ana.password, totp: spent });

    expect([atLogin, inSession].map(outcome)).toEqual(['429 tooManyCodes', '400 tooManyCodes']);
    const told = [atLogin.json().retryAt, inSession.json().retryAt];
    const retryAt = after(hourMs);
    putClockBack();
    expect(outcome(await site.visitor().logIn({ totp: app.code() }))).toBe('200');
    expect(told).toEqual([retryAt, retryAt]);
  });

  it("says when it ends and no longer holds for a guest's three bookings", async () => {
    const { site, office, putClockBack, after } = await officeWithWrongClock();
    const bookOne = () => consult(site.visitor(), '2027-03-04T15:00:00Z');
    await repeat(3, async () => {
      await bookOne();
      await office.post(`meetings/${(await office.read('meetings?period=upcoming'))[0].id}/cancel`);
    });
    const refused = await bookOne();
    const retryAt = after(dayMs);

    putClockBack();

    expect(outcome(await bookOne())).toBe('200');
    expect([outcome(refused), refused.json().retryAt]).toEqual(['429 tooManyRequests', retryAt]);
  });
});
