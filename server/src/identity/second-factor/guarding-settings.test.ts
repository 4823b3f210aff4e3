import { describe, expect, it } from 'vitest';
import { factorPath, linkApp } from '../../testing/authenticator.ts';
import { shopOrder } from '../../testing/sample-requests.ts';
import { createTestApp } from '../../testing/test-app.ts';
import { ana, outcome } from '../../testing/visitor.ts';

const currentPassword = ana.password;
const newPassword = 'Quartz-lantern-58!';

function changer(visitor, action) {
  return async (body) => outcome(await visitor.post(`/api/account/${action}`, { currentPassword, ...body }));
}

describe('with a second factor', () => {
  it.each([
    ['password', { newPassword }],
    ['email', { email: 'new@example.com' }],
    ['close', {}],
  ])('/api/account/%s changes nothing without a code', async (action, body) => {
    const site = await createTestApp();
    const client = await site.signedInClient();
    const totp = (await linkApp(site, client)).nextCode();
    const change = changer(client, action);
    const before = await site.rows('users');

    expect(await change(body)).toBe('400 totpRequired');
    expect(await change({ ...body, totp: 'guess' })).toBe('400 wrongTotp');
    expect(await change({ ...body, totp, currentPassword: 'wrong' })).toBe('400 wrongPassword');
    expect(await site.rows('users')).toEqual(before);

    expect(await change({ ...body, totp })).toBe('200');
    expect(await site.rows('users')).not.toEqual(before);
  });

  it('a code is spent by a change, but not by one that is refused', async () => {
    const site = await createTestApp();
    const [client, founder] = [await site.signedInClient(), await site.signedInFounder()];
    const totp = (await linkApp(site, founder)).recoveryCodes[0];
    await client.post('/orders', shopOrder);
    await founder.patch('/api/staff/orders/ORD-1001', { status: 'inProgress' });
    const clientCode = (await linkApp(site, client)).recoveryCodes[0];

    expect(await changer(client, 'close')({ totp: clientCode })).toBe('409 ordersInProgress');
    expect((await client.get(factorPath)).json().recoveryCodesLeft).toBe(10);
    expect(await changer(founder, 'email')({ totp, email: ana.email })).toBe('409 emailTaken');
    expect(await changer(founder, 'password')({ totp, newPassword: 'Password1!' })).toBe('400 passwordTooCommon');
    expect(await changer(founder, 'email')({ totp, email: 'new@example.com' })).toBe('200');
    expect(await changer(founder, 'password')({ totp, newPassword })).toBe('400 wrongTotp');
  });
});
