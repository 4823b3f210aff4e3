import { describe, expect, it } from 'vitest';
import { dayMs, hourMs, minuteMs } from '../../platform/time/clock.ts';
import { takeQueuedMail } from '../../testing/queued-mail.ts';
import { createTestApp } from '../../testing/test-app.ts';
import { ana, outcome } from '../../testing/visitor.ts';

const newPassword = 'Another_horse_2';
const invalid = '400 invalidResetCode';

async function anaHasForgotten() {
  const site = await createTestApp();
  const client = await site.signedInClient();
  const visitor = site.visitor();

  const forgot = async (email = ana.email) =>
    visitor.post('/auth/forgot-password', { email, recaptchaToken: await visitor.botToken('forgot_password') });
  const resend = (email = ana.email) => visitor.post('/auth/resend-reset-code', { email });
  const confirm = async (code, email = ana.email) =>
    outcome(await visitor.post('/auth/confirm-reset-code', { email, code }));

  async function reset(code, changes = {}) {
    const recaptchaToken = await visitor.botToken('reset_password');
    const body = { email: ana.email, code, newPassword, confirmPassword: newPassword, recaptchaToken, ...changes };
    return outcome(await visitor.post('/auth/reset-password', body));
  }

  async function mailedCode() {
    const [mail] = await takeQueuedMail(site);
    return mail?.body.facts[0].value;
  }

  async function newCode() {
    await forgot();
    return mailedCode();
  }

  const guessWrongly = (code, times) =>
    Promise.all(Array.from({ length: times }, () => confirm(code === '000000' ? '111111' : '000000')));

  return { site, client, visitor, forgot, resend, confirm, reset, mailedCode, newCode, guessWrongly };
}

describe('a reset code', () => {
  it("is mailed in the account's language, once in the body, and stored only as a hash", async () => {
    const { site, client, forgot } = await anaHasForgotten();
    await client.patch('/api/account', { language: 'bg' });

    await forgot(' ANA@example.com ');

    const [mail] = await takeQueuedMail(site);
    const code = mail.body.facts[0].value;
    expect(mail).toMatchObject({ to: ana.email, body: { language: 'bg', facts: [{ label: 'Код' }] } });
    expect(JSON.stringify(mail).match(/\d{6}/g)).toEqual([code]);
    expect(JSON.stringify(mail)).not.toContain(ana.firstName);
    expect(await site.rows('passwordResets')).toMatchObject([{ codeHash: expect.stringMatching(/^[0-9a-f]{64}$/) }]);
  });

  it('can be confirmed again, pasted with spaces, for ten minutes', async () => {
    const { site, confirm, newCode } = await anaHasForgotten();
    const code = await newCode();

    site.passTime(10 * minuteMs - 1);
    expect([await confirm(code), await confirm(` ${code.slice(0, 3)} ${code.slice(3)} `)]).toEqual(['200', '200']);
    site.passTime(1);
    expect(await confirm(code)).toBe(invalid);
  });

  it('sets the password once, ends all sessions and sends a notice', async () => {
    const { site, client, visitor, reset, newCode } = await anaHasForgotten();
    const code = await newCode();

    expect((await Promise.all([reset(code), reset(code), reset(code)])).sort()).toEqual(['200', invalid, invalid]);

    expect((await client.get('/auth/me')).statusCode).toBe(401);
    expect((await visitor.logIn()).statusCode).toBe(401);
    expect((await visitor.logIn({ password: newPassword })).statusCode).toBe(200);
    expect(await takeQueuedMail(site)).toMatchObject([
      { to: ana.email, body: { heading: 'Your password has been reset' } },
    ]);
  });

  it('survives a weak password, a mismatch and a failed bot check', async () => {
    const { visitor, reset, newCode } = await anaHasForgotten();
    const code = await newCode();

    expect(await reset(code, { newPassword: 'weak', confirmPassword: 'weak' })).toBe('400 invalidInput');
    expect(await reset(code, { confirmPassword: 'other' })).toBe('400 invalidInput');
    expect(await reset(code, { recaptchaToken: await visitor.botToken('login') })).toBe('400 botCheckFailed');
    expect(await reset(code)).toBe('200');
  });

  it('is void after five wrong tries, counted across confirm and reset', async () => {
    const { confirm, reset, newCode, guessWrongly } = await anaHasForgotten();
    const code = await newCode();

    await guessWrongly(code, 4);
    expect(await confirm(code)).toBe('200');
    await reset(code === '999999' ? '888888' : '999999');
    expect([await confirm(code), await reset(code)]).toEqual([invalid, invalid]);
  });

  it('checks only five of twenty simultaneous guesses', async () => {
    const { site, newCode, guessWrongly } = await anaHasForgotten();

    await guessWrongly(await newCode(), 20);

    expect(await site.rows('passwordResets')).toMatchObject([{ wrongTries: 5, wrongTriesToday: 5 }]);
  });

  it('is refused for the rest of the day after ten wrong tries', async () => {
    const { site, confirm, newCode, guessWrongly } = await anaHasForgotten();
    for (const tries of [5, 5]) {
      await guessWrongly(await newCode(), tries);
      site.passTime(minuteMs);
    }

    expect(await confirm(await newCode())).toBe(invalid);
    site.passTime(dayMs);
    expect(await confirm(await newCode())).toBe('200');
  });

  it('is void after a change of password or address', async () => {
    const { site, client, confirm, newCode } = await anaHasForgotten();
    const currentPassword = ana.password;

    const first = await newCode();
    await client.post('/api/account/password', { currentPassword, newPassword: currentPassword });
    expect(await confirm(first)).toBe(invalid);

    await takeQueuedMail(site);
    const second = await newCode();
    for (const email of ['new@example.com', ana.email])
      await client.post('/api/account/email', { currentPassword, email });
    expect(await confirm(second)).toBe(invalid);
  });
});

describe('asking for a code', () => {
  it('needs the bot check', async () => {
    const { visitor } = await anaHasForgotten();

    const response = await visitor.post('/auth/forgot-password', { email: ana.email, recaptchaToken: 'none' });

    expect(outcome(response)).toBe('400 botCheckFailed');
  });

  it('sends one mail within the cooldown, whose code stays valid', async () => {
    const { site, forgot, confirm } = await anaHasForgotten();

    expect((await Promise.all([forgot(), forgot(), forgot()])).map(outcome)).toEqual(['200', '200', '200']);

    const mails = await takeQueuedMail(site);
    expect(mails).toHaveLength(1);
    expect(await confirm(mails[0].body.facts[0].value)).toBe('200');
  });

  it('mails one address ten codes a day, and leaves the last one valid', async () => {
    const { site, confirm, newCode } = await anaHasForgotten();
    const codes = [];
    while (codes.length < 11) {
      codes.push(await newCode());
      site.passTime(minuteMs);
    }

    expect(codes[10]).toBeUndefined();
    expect(await confirm(codes[9])).toBe('200');
  });

  it('again replaces the code, once for simultaneous requests', async () => {
    const { site, resend, confirm, mailedCode, newCode } = await anaHasForgotten();
    const first = await newCode();
    site.passTime(minuteMs);

    const answers = await Promise.all([resend(), resend(), resend()]);

    expect(answers.map(outcome).sort()).toEqual(['200', '429 resendTooSoon', '429 resendTooSoon']);
    expect([await confirm(first), await confirm(await mailedCode())]).toEqual([invalid, '200']);
  });

  it.each([
    [ana.email, 5],
    ['nobody@example.com', 0],
  ])('has the same cooldown, hour and three resends for %s', async (email, mails) => {
    const { site, forgot, resend, confirm } = await anaHasForgotten();
    const unavailable = '400 resendUnavailable';
    const resendAfter = async (ms) => {
      site.passTime(ms);
      return outcome(await resend(email));
    };

    expect(await resendAfter(0)).toBe(unavailable);
    expect((await forgot(email)).json()).toEqual({ success: true });
    expect(await resendAfter(15_000)).toBe('429 resendTooSoon');
    expect((await resend(email)).headers['retry-after']).toBe('45');
    for (const expected of ['200', '200', '200', unavailable]) expect(await resendAfter(minuteMs)).toBe(expected);

    await forgot(email);
    expect(await resendAfter(hourMs)).toBe(unavailable);
    expect(await confirm('123456', email)).toBe(invalid);
    expect(await takeQueuedMail(site)).toHaveLength(mails);
  });
});

describe('a limit that lasts the day', () => {
  const inADay = (site) => new Date(site.clock().getTime() + dayMs).toISOString();

  it.each([ana.email, 'nobody@example.com'])('says when the tries of %s will be back', async (email) => {
    const { site, visitor, forgot, resend, mailedCode } = await anaHasForgotten();
    const retryAt = inADay(site);
    const told = [];

    for (const _code of [1, 2]) {
      expect((await forgot(email)).json()).toEqual({ success: true });
      const code = (await mailedCode()) === '000000' ? '111111' : '000000';
      for (let tries = 0; tries < 5; tries++) {
        told.push((await visitor.post('/auth/confirm-reset-code', { email, code })).json());
      }
      site.passTime(minuteMs);
    }

    expect(told.map((refusal) => refusal.retryAt)).toEqual([...Array(9).fill(undefined), retryAt]);
    expect(told.at(-1).code).toBe('invalidResetCode');
    for (const ask of [resend, forgot]) expect((await ask(email)).json()).toEqual({ success: true, retryAt });
  });

  it.each([ana.email, 'nobody@example.com'])('says when %s can have an eleventh code', async (email) => {
    const { site, visitor, forgot } = await anaHasForgotten();
    const retryAt = inADay(site);
    const told = [];

    for (let asked = 0; asked < 11; asked++) {
      told.push((await forgot(email)).json().retryAt);
      site.passTime(10 * minuteMs);
    }

    expect(told).toEqual([...Array(10).fill(undefined), retryAt]);
    expect((await visitor.post('/auth/confirm-reset-code', { email, code: '000000' })).json().retryAt).toBe(retryAt);
  });
});

describe("a reset's mail", () => {
  it("comes in the request's language, else the cookie's, and the code's expires with it", async () => {
    const { site, visitor, reset } = await anaHasForgotten();
    const recaptchaToken = await visitor.botToken('forgot_password');
    visitor.cookies['brace.language'] = 'es';

    await visitor.post('/auth/forgot-password', { email: ana.email, recaptchaToken });
    const expiresAt = new Date(site.clock().getTime() + 10 * minuteMs).toISOString();
    expect(await takeQueuedMail(site)).toMatchObject([{ body: { language: 'es' }, expiresAt }]);

    site.passTime(minuteMs);
    await visitor.post('/auth/resend-reset-code', { email: ana.email, language: 'de' });
    const [{ body }] = await takeQueuedMail(site);
    await reset(body.facts[0].value);

    expect([body, ...(await takeQueuedMail(site))]).toMatchObject([{ language: 'de' }, { body: { language: 'de' } }]);
  });
});
