import { describe, expect, it } from 'vitest';
import { changePassword } from '../../overviews/account-settings/change-account.ts';
import { dayMs } from '../../platform/time/clock.ts';
import { linkApp } from '../../testing/authenticator.ts';
import { choosePassword, chosenPassword } from '../../testing/password-link.ts';
import { createTestApp } from '../../testing/test-app.ts';
import { createTestOffice } from '../../testing/test-office.ts';
import { ana, outcome } from '../../testing/visitor.ts';
import { admit, authenticate } from '../login/authenticate.ts';
import { anybody } from '../writes/callers.ts';
import { writer } from '../writes/write.ts';
import { addStaff, hasStaff, removeStaff } from './staff-accounts.ts';

function run(command, site, email) {
  return writer(site)(anybody, (transaction, act) => command(transaction, email, act));
}

async function roleAfterFollowing(site, link, email) {
  const visitor = site.visitor();
  await choosePassword(visitor, link);
  await visitor.logIn({ email, password: chosenPassword });
  return (await visitor.get('/auth/me')).json().role;
}

describe('portal staff add', () => {
  it('makes the first founder, who chooses a password through the link', async () => {
    const site = await createTestApp();
    expect(await hasStaff(site.database)).toBe(false);

    const link = await run(addStaff, site, 'mia@agency.test');

    expect(link).toMatch(/^\/reset-password\?email=mia%40agency\.test&code=\d{6}&welcome=true$/);
    expect(await roleAfterFollowing(site, link, 'mia@agency.test')).toBe('staff');
    expect(await hasStaff(site.database)).toBe(true);
    expect(await site.rows('auditEntries')).toMatchObject([{ action: 'staffAdded', actorName: '' }]);
  });

  it('clears the second factor of an account that it takes over', async () => {
    const site = await createTestApp();
    await linkApp(site, await site.signedInClient());

    expect(await roleAfterFollowing(site, await run(addStaff, site, ana.email), ana.email)).toBe('staff');
    expect(await site.rows('recoveryCodes')).toEqual([]);
  });

  it('gives a link that ends after a day', async () => {
    const site = await createTestApp();
    const link = await run(addStaff, site, 'mia@agency.test');

    site.passTime(dayMs);

    expect(await choosePassword(site.visitor(), link)).toBe('400 invalidResetCode');
  });

  it('takes an account from whoever registered the address, even amid a login or a change of password', async () => {
    const site = await createTestApp();
    const stranger = await site.signedInClient();
    const [user] = await site.rows('users');
    const [{ id: sessionId }] = await site.rows('sessions');
    const loginUnderWay = await authenticate(site.database, ana);

    const link = await run(addStaff, site, 'ANA@example.com');

    expect(outcome(await stranger.get('/auth/me'))).toBe('401 unauthorized');
    expect(outcome(await stranger.logIn())).toBe('401 wrongCredentials');
    await expect(admit(site.database, loginUnderWay)).rejects.toMatchObject({ status: 401 });
    const change = changePassword(writer(site), { user, sessionId }, ana.password);
    await expect(change).rejects.toMatchObject({ status: 401 });
    expect(await roleAfterFollowing(site, link, ana.email)).toBe('staff');
  });

  it('enables a disabled account', async () => {
    const { site, office, clientId } = await createTestOffice();
    await office.patch(`clients/${clientId}`, { isDisabled: true });

    expect(await roleAfterFollowing(site, await run(addStaff, site, ana.email), ana.email)).toBe('staff');
  });
});

describe('portal staff remove', () => {
  it("leaves an ordinary client, and names an address that is no founder's", async () => {
    const site = await createTestApp();
    const founder = await site.signedInFounder();

    await run(removeStaff, site, 'Max@agency.test');

    expect(outcome(await founder.get('/api/staff/inbox'))).toBe('401 unauthorized');
    await founder.logIn({ email: 'max@agency.test' });
    expect(outcome(await founder.get('/api/staff/inbox'))).toBe('403 forbidden');
    await expect(run(removeStaff, site, 'max@agency.test')).rejects.toThrow('max@agency.test');
  });
});
