import { describe, expect, it } from 'vitest';
import { linkApp } from '../../testing/authenticator.ts';
import { choosePassword, chosenPassword } from '../../testing/password-link.ts';
import { linkTo } from '../../testing/queued-mail.ts';
import { shopOrder } from '../../testing/sample-requests.ts';
import { createTestOffice } from '../../testing/test-office.ts';
import { ana, outcome } from '../../testing/visitor.ts';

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

  it("takes the account's waiting mail along, but no warning, and no mail of the address's earlier holder", async () => {
    const { site, office, client: earlierHolder } = await createTestOffice();
    await earlierHolder.post('/orders', shopOrder);
    await earlierHolder.post('/api/account/email', { email: 'moved@example.com', currentPassword: ana.password });
    const client = site.visitor();
    await client.register({ username: 'later' });
    await client.logIn();
    await client.post('/orders', shopOrder);
    await client.post('/api/account/password', {
      currentPassword: ana.password,
      newPassword: 'Another-horse-2!',
    });

    await office.patch(`clients/${(await client.get('/auth/me')).json().id}`, { email: right });

    const mails = await site.rows('outbox');
    const recipientsOf = (words) =>
      mails
        .filter(({ subject, recipient }) => words.test(subject) && recipient !== site.settings.site.email)
        .map(({ recipient }) => recipient);
    expect([/ORD-1001/, /ORD-1002/, /password has been changed/].map(recipientsOf)).toEqual([
      [ana.email],
      [right],
      [ana.email],
    ]);
  });

  it('leaves the password where only the spelling changes', async () => {
    const { site, office, clientId, takeMail } = await createTestOffice();

    await office.patch(`clients/${clientId}`, { email: 'Ana@Example.com' });

    expect([outcome(await site.visitor().logIn()), await takeMail()]).toEqual(['200', []]);
  });
});
