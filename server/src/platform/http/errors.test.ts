import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import type { InjectOptions } from 'fastify';
import { describe, expect, it } from 'vitest';
import { createTestApp } from '../../testing/test-app.ts';
import { ana } from '../../testing/visitor.ts';
import { ApiError } from './api-error.ts';

function login(payload?: string, type = 'application/json'): InjectOptions {
  return { method: 'POST', url: '/auth/login', payload, headers: { 'content-type': type } };
}

describe('a malformed request', () => {
  it.each([
    ['broken JSON', login('{"email":'), 400, 'malformedJson'],
    ['a __proto__ key', login('{"__proto__":{}}'), 400, 'malformedJson'],
    ['no body', login(), 400, 'invalidInput'],
    ['null', login('null'), 400, 'invalidInput'],
    ['deeply nested arrays', login('['.repeat(50_000) + ']'.repeat(50_000)), 400, 'invalidInput'],
    ['plain text', login('{}', 'text/plain'), 415, 'unsupportedMediaType'],
    ['a form', login('email=a', 'application/x-www-form-urlencoded'), 415, 'unsupportedMediaType'],
    ['a huge body', login(JSON.stringify({ email: 'a'.repeat(300_000) })), 413, 'bodyTooLarge'],
    ['a broken escape in its address', { url: '/orders/%E0%A4%A' }, 400, 'badRequest'],
    ['half a surrogate pair in its query', { url: '/healthz?a=%ED%A0%80' }, 400, 'badRequest'],
    ['an overlong address', { url: `/orders/${'1'.repeat(500)}` }, 414, 'addressTooLong'],
  ])('with %s is refused in the usual shape', async (_fault, request, status, code) => {
    const site = await createTestApp();

    const response = await site.app.inject(request);

    expect([response.statusCode, response.json()]).toEqual([status, { code, message: expect.any(String) }]);
    expect(response.headers).toMatchObject({ 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' });
    expect(site.logs).toEqual([]);
  });

  it('with oversized headers is refused in the usual shape', async () => {
    const { app } = await createTestApp();
    const address = await app.listen({ host: '127.0.0.1', port: 0 });

    const response = await fetch(`${address}/healthz`, { headers: { cookie: `a=${'b'.repeat(20_000)}` } });

    expect([response.status, await response.json()]).toMatchObject([431, { code: 'headersTooLarge' }]);
  });

  it.each([
    ['NUL in a header', 'Idempotency-Key: a\0b'],
    ['NUL in a cookie', 'Cookie: jwt_token=a\0b'],
    ['two lengths', 'Content-Length: 0\r\nTransfer-Encoding: chunked'],
  ])('with %s is refused before any route, with the usual headers', async (_fault, header) => {
    const { app } = await createTestApp({ variables: { PUBLIC_URL: 'https://example.com' } });
    const { port } = new URL(await app.listen({ host: '127.0.0.1', port: 0 }));
    const socket = connect(Number(port), '127.0.0.1');

    socket.write(`POST /auth/logout HTTP/1.1\r\nHost: a\r\nConnection: close\r\n${header}\r\n\r\n`);

    expect(await text(socket)).toMatch(/^HTTP\/1.1 400 .*strict-transport-security.*no-store.*"badRequest"/s);
  });

  it('has every bad field named, each with its first problem', async () => {
    const response = await (await createTestApp()).visitor().post('/auth/login', { email: '', rememberMe: 'yes' });

    const fields = { email: 'required', password: 'required', rememberMe: 'invalid', recaptchaToken: 'required' };
    expect(response.json().fields).toEqual(fields);
    for (const name of Object.keys(fields)) expect(response.json().message).toContain(name);
  });
});

describe('a fault on the server', () => {
  it('tells the caller nothing, and is logged without the query, the cookie or the body', async () => {
    const site = await createTestApp();
    const client = await site.signedInClient();
    await site.database.schema.dropTable('writeCounts').execute();

    const response = await client.post('/orders?code=012345', { password: ana.password });

    expect([response.statusCode, response.json().code]).toEqual([500, 'internalError']);
    expect(response.body).not.toContain('write_counts');
    expect(site.logs.map((line) => JSON.parse(line))).toMatchObject([
      { req: { method: 'POST', path: '/orders' }, err: { message: expect.stringContaining('write_counts') } },
    ]);
    for (const secret of ['code=', client.cookies.jwt_token, ana.password]) expect(site.logs[0]).not.toContain(secret);
  });
});

describe('pages that are added to the app', () => {
  it('choose their own caching, and share its headers and its errors', async () => {
    const { app } = await createTestApp();
    app.get('/', async () => 'Home');
    app.setNotFoundHandler(async () => {
      throw new ApiError(404, 'notFound', 'Nothing here.');
    });

    const [page, missing] = [await app.inject('/'), await app.inject('/api/missing')];

    expect(page.headers).toHaveProperty('content-security-policy');
    expect(page.headers).not.toHaveProperty('cache-control');
    expect([missing.statusCode, missing.json()]).toEqual([404, { code: 'notFound', message: 'Nothing here.' }]);
  });
});
