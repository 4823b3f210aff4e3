import { describe, expect, it } from 'vitest';
import { linkApp } from '../../testing/authenticator.ts';
import { choosePassword, chosenPassword } from '../../testing/password-link.ts';
import { linkTo } from '../../testing/queued-mail.ts';
import { createTestOffice } from '../../testing/test-office.ts';
import { outcome } from '../../testing/visitor.ts';

const right = 'right@example.com';

describe('an invited client', () => {
  it('is welcomed by a link that expires, and gets no alarm for choosing a first password', async () => {
    const { site, office, takeMail } = await createTestOffice();
    await office.post('clients', { firstName: 'Ida', lastName: 'Invited', email: right, language: 'en' });
    const [invitation] = await takeMail();

    expect(await choosePassword(site.visitor(), invitation.body.button.path)).toBe('200');

    expect(await takeMail()).toEqual([]);
    expect(invitation.body.button.path).toContain('&welcome=true');
    expect(invitation.expiresAt).toBe('2027-03-08T14:00:00.000Z');
  });
});

describe('correcting a mistyped address', () => {
  it('voids the password and the second factor that its owner has set, and mails the right one a link', async () => {
    const { site, office, client: stranger, clientId, takeMail } = await createTestOffice();
    const app = await linkApp(site, stranger);

    await office.patch(`clients/${clientId}`, { email: right });

    expect(outcome(await stranger.logIn({ email: right, totp: app.nextCode() }))).toBe('401 wrongCredentials');
    const mails = (await takeMail()).filter(({ to }) => to === right);
    expect(JSON.stringify(mails)).not.toContain('password is the same');
    await choosePassword(site.visitor(), linkTo('/reset-password', mails));
    expect(outcome(await site.visitor().logIn({ email: right, password: chosenPassword }))).toBe('200');
  });

  it('leaves the password where only the spelling changes', async () => {
    const { site, office, clientId, takeMail } = await createTestOffice();

    await office.patch(`clients/${clientId}`, { email: 'Ana@Example.com' });

    expect([outcome(await site.visitor().logIn()), await takeMail()]).toEqual(['200', []]);
  });
});
