import { createHash } from 'node:crypto';
import { rememberedSessionLifetimeMs, sessionLifetimeMs, sessionMarkerCookie } from '@brace/contract';
import { describe, expect, it } from 'vitest';
import { createTestApp } from '../../testing/test-app.ts';
import { ana } from '../../testing/visitor.ts';

async function registered(changes = {}, variables = {}) {
  const site = await createTestApp({ variables });
  const visitor = site.visitor();
  await visitor.register(changes);
  return { site, visitor };
}

describe('logging in', () => {
  it('finds the account whatever the case and spaces of the address', async () => {
    const { visitor } = await registered({ email: 'Ana@Example.com' });

    await visitor.logIn({ email: ' ana@example.com ' });

    expect((await visitor.get('/auth/me')).json()).toEqual({
      id: expect.any(String),
      isEmailConfirmed: true,
      pendingEmail: null,
      company: { id: expect.any(String), name: '', role: 'owner' },
      firstName: 'Ana',
      lastName: 'Example',
      username: 'ana',
      email: 'Ana@Example.com',
      role: 'client',
      language: 'en',
      orders: { statistics: { activeOrders: 0, completedOrders: 0, totalSpent: 0 } },
    });
  });

  it('never trims a password, and takes Cyrillic letters', async () => {
    const { visitor } = await registered({ password: ' Парола-123! ' });

    expect((await visitor.logIn({ password: 'Парола-123!' })).statusCode).toBe(401);
    expect((await visitor.logIn({ password: ' Парола-123! ' })).statusCode).toBe(200);
  });

  it('answers an unknown address exactly as it answers a wrong password', async () => {
    const { visitor } = await registered();

    const wrongPassword = await visitor.logIn({ password: 'x' });
    const unknownAddress = await visitor.logIn({ email: 'nobody@example.com' });

    expect([wrongPassword.statusCode, wrongPassword.json().code]).toEqual([401, 'wrongCredentials']);
    expect([unknownAddress.statusCode, unknownAddress.body]).toEqual([401, wrongPassword.body]);
    expect(visitor.cookies).toEqual({});
  });

  it('sets an HttpOnly token and a readable marker, and stores neither them nor the password', async () => {
    const { site, visitor } = await registered();

    const [token, marker] = (await visitor.logIn()).cookies;

    const attributes = { value: expect.any(String), path: '/', sameSite: 'Lax' };
    expect(token).toEqual({ ...attributes, name: 'jwt_token', httpOnly: true });
    expect(marker).toEqual({ ...attributes, name: sessionMarkerCookie });
    const stored = JSON.stringify([await site.rows('sessions'), await site.rows('users')]);
    expect(stored).toContain(createHash('sha256').update(String(token?.value)).digest('hex'));
    for (const secret of [token?.value, marker?.value, ana.password]) expect(stored).not.toContain(secret);
  });

  it('uses a secure, host-bound cookie on https', async () => {
    const { visitor } = await registered({}, { PUBLIC_URL: 'https://example.com' });

    const { cookies } = await visitor.logIn({ rememberMe: true });

    const attributes = { secure: true, maxAge: rememberedSessionLifetimeMs / 1000 };
    expect(cookies).toMatchObject([
      { ...attributes, name: '__Host-jwt_token' },
      { ...attributes, name: sessionMarkerCookie },
    ]);
    expect((await visitor.get('/auth/me')).statusCode).toBe(200);
  });

  it("revokes the session that the request carried, and leaves another device's alone", async () => {
    const { site, visitor } = await registered();
    const [phone, copy] = [site.visitor(), site.visitor()];
    await phone.logIn();
    await visitor.logIn();
    copy.cookies = { ...visitor.cookies };

    await visitor.logIn();

    expect(visitor.cookies[sessionMarkerCookie]).not.toBe(copy.cookies[sessionMarkerCookie]);
    expect((await copy.get('/auth/me')).statusCode).toBe(401);
    expect((await phone.get('/auth/me')).statusCode).toBe(200);
  });
});

describe('a session', () => {
  it.each([
    ['24 hours', false, sessionLifetimeMs],
    ['30 days with remember-me', true, rememberedSessionLifetimeMs],
  ])('ends after %s, and both cookies are cleared', async (_lifetime, rememberMe, lifetimeMs) => {
    const { site, visitor } = await registered();
    await visitor.logIn({ rememberMe });

    site.passTime(lifetimeMs - 1);
    expect((await visitor.get('/auth/me')).statusCode).toBe(200);

    site.passTime(1);
    const response = await visitor.get('/auth/me');
    expect([response.statusCode, response.json().code, visitor.cookies]).toEqual([401, 'unauthorized', {}]);
  });

  it('loses a marker that has no token beside it', async () => {
    const visitor = (await createTestApp()).visitor();
    visitor.cookies[sessionMarkerCookie] = 'left-over';

    await visitor.get('/auth/me');

    expect(visitor.cookies).toEqual({});
  });
});

describe('logging out', () => {
  it.each([undefined, 'application/json', 'application/x-www-form-urlencoded'])(
    'revokes the session and clears both cookies, with no body and the content type %s',
    async (type) => {
      const site = await createTestApp();
      const [client, copy] = [await site.signedInClient(), site.visitor()];
      copy.cookies = { ...client.cookies };

      const response = await client.post('/auth/logout', undefined, type ? { 'content-type': type } : {});

      expect([response.statusCode, client.cookies]).toEqual([200, {}]);
      expect((await copy.get('/auth/me')).statusCode).toBe(401);
    },
  );

  it('succeeds without a session, so that it can be retried', async () => {
    const visitor = (await createTestApp()).visitor();

    expect((await visitor.post('/auth/logout')).statusCode).toBe(200);
  });
});
