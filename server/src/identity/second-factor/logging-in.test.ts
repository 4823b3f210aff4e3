import { describe, expect, it } from 'vitest';
import { hourMs } from '../../platform/time/clock.ts';
import { linkApp } from '../../testing/authenticator.ts';
import { choosePassword, chosenPassword } from '../../testing/password-link.ts';
import { takeQueuedMail } from '../../testing/queued-mail.ts';
import { createTestApp } from '../../testing/test-app.ts';
import { ana, outcome } from '../../testing/visitor.ts';
import { stepOf } from './totp.ts';

async function anaWithApp() {
  const site = await createTestApp();
  const app = await linkApp(site, await site.signedInClient());
  await takeQueuedMail(site);
  const logIn = async (changes, visitor = site.visitor()) => outcome(await visitor.logIn(changes));
  return { site, app, logIn };
}

it("reads codes as RFC 6238's example has them", () => {
  expect(stepOf('081804', 'GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ', new Date(1_111_111_109_000))).toBe(0x23523ec);
});

describe('logging in with a second factor', () => {
  it('answers totpRequired with no session, and succeeds when sent again with the code and a fresh token', async () => {
    const { site, app, logIn } = await anaWithApp();
    const visitor = site.visitor();
    const recaptchaToken = await visitor.botToken('login');

    expect(await logIn({ recaptchaToken }, visitor)).toBe('401 totpRequired');
    expect(visitor.cookies).toEqual({});

    const totp = app.nextCode().replace(/.../, ' $& ');
    expect(await logIn({ totp, recaptchaToken }, visitor)).toBe('400 botCheckFailed');
    expect(await logIn({ totp }, visitor)).toBe('200');
    expect(outcome(await visitor.get('/auth/me'))).toBe('200');
  });

  it('tells nothing of the factor to somebody without the password', async () => {
    const { app, logIn } = await anaWithApp();

    expect(await logIn({ password: 'wrong' })).toBe('401 wrongCredentials');
    expect(await logIn({ password: 'wrong', totp: app.nextCode() })).toBe('401 wrongCredentials');
  });

  it('takes each code once, also from two logins at the same moment', async () => {
    const { app, logIn } = await anaWithApp();
    expect(await logIn({ totp: app.code() })).toBe('401 wrongTotp');

    for (const totp of [app.nextCode(), app.recoveryCodes[0]]) {
      expect((await Promise.all([logIn({ totp }), logIn({ totp })])).sort()).toEqual(['200', '401 wrongTotp']);
    }
  });

  it('allows a clock that is 30 seconds out, and no more', async () => {
    const { site, app, logIn } = await anaWithApp();
    site.passTime(hourMs);

    const outcomes = [];
    for (const seconds of [-60, 60, -30, 30]) outcomes.push(await logIn({ totp: app.code(seconds * 1000) }));

    expect(outcomes).toEqual(['401 wrongTotp', '401 wrongTotp', '200', '200']);
  });

  it('takes five guesses an hour from all addresses together, and warns the owner, who can still recover', async () => {
    const { site, app, logIn } = await anaWithApp();
    const guess = (_, index) => logIn({ totp: app.code(-hourMs) }, site.visitor(`192.0.2.${index}`));

    const outcomes = await Promise.all(Array.from({ length: 7 }, guess));

    expect(outcomes.sort()).toEqual([...Array(5).fill('401 wrongTotp'), ...Array(2).fill('429 tooManyCodes')]);
    expect(await logIn({ totp: app.nextCode() })).toBe('429 tooManyCodes');
    expect(await takeQueuedMail(site)).toMatchObject([
      { to: ana.email, subject: expect.stringContaining('Five wrong') },
    ]);
    expect(await logIn({ totp: app.recoveryCodes[0].toUpperCase() })).toBe('200');
    expect(await takeQueuedMail(site)).toMatchObject([{ subject: expect.stringContaining('recovery code was used') }]);
    site.passTime(hourMs);
    expect(await logIn({ totp: app.code() })).toBe('200');
  });

  it('is still needed after a password reset', async () => {
    const { site, app, logIn } = await anaWithApp();
    const visitor = site.visitor();
    const recaptchaToken = await visitor.botToken('forgot_password');
    await visitor.post('/auth/forgot-password', { email: ana.email, recaptchaToken });
    const [{ body }] = await takeQueuedMail(site);

    expect(await choosePassword(visitor, `/?email=${ana.email}&code=${body.facts[0].value}`)).toBe('200');

    expect(visitor.cookies).toEqual({});
    expect(await logIn({ password: chosenPassword })).toBe('401 totpRequired');
    expect(await logIn({ password: chosenPassword, totp: app.nextCode() })).toBe('200');
  });

  it('falls back on recovery codes, never on the password alone, when the app secret has changed', async () => {
    const { site, app, logIn } = await anaWithApp();
    const changed = await createTestApp({ database: site.database, variables: { APP_SECRET: 'x'.repeat(32) } });

    expect(await logIn({ totp: app.nextCode() }, changed.visitor())).toBe('401 wrongTotp');
    expect(await logIn({ totp: app.recoveryCodes[0] }, changed.visitor())).toBe('200');
  });
});
