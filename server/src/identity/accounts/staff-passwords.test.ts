import { describe, expect, it } from 'vitest';
import { takeQueuedMail } from '../../testing/queued-mail.ts';
import { createTestApp } from '../../testing/test-app.ts';
import { ana, outcome } from '../../testing/visitor.ts';

const change = async (visitor, newPassword) =>
  outcome(await visitor.post('/api/account/password', { currentPassword: ana.password, newPassword }));

describe('a common password', () => {
  it('is refused for staff, however it is dressed up, and allowed for a client', async () => {
    const site = await createTestApp();
    const founder = await site.signedInFounder();

    for (const password of ['Password1!', 'P@ssw0rd', 'Qwerty123!', 'Welcome@123', 'Summer2026!', 'BraceStudio1!']) {
      expect(await change(founder, password), password).toBe('400 passwordTooCommon');
    }
    expect(await change(founder, 'Lantern.gravel.7.otter')).toBe('200');
    expect(await change(await site.signedInClient(), 'Password1!')).toBe('200');
  });

  it("is refused in a founder's reset, which keeps its code and tells a stranger nothing", async () => {
    const site = await createTestApp();
    const founder = await site.signedInFounder();
    const email = 'max@agency.test';
    await founder.post('/auth/forgot-password', { email, recaptchaToken: await founder.botToken('forgot_password') });
    const code = (await takeQueuedMail(site))[0].body.facts[0].value;

    async function reset(typedCode, newPassword) {
      const recaptchaToken = await founder.botToken('reset_password');
      const body = { email, code: typedCode, newPassword, confirmPassword: newPassword, recaptchaToken };
      return outcome(await founder.post('/auth/reset-password', body));
    }

    expect(await reset(code === '000000' ? '111111' : '000000', 'Password1!')).toBe('400 invalidResetCode');
    expect(await reset(code, 'Password1!')).toBe('400 passwordTooCommon');
    expect(await reset(code, 'Lantern.gravel.7.otter')).toBe('200');
  });
});
