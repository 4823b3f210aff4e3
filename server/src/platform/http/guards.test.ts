import { describe, expect, it } from 'vitest';
import { createTestApp } from '../../testing/test-app.ts';

const behindProxy = { PUBLIC_URL: 'https://example.com' };

async function logOutWith(headers: Record<string, string>, variables = {}) {
  return (await createTestApp({ variables })).visitor().post('/auth/logout', undefined, headers);
}

async function headersWith(variables = {}) {
  return (await (await createTestApp({ variables })).visitor().get('/healthz')).headers;
}

describe('a write', () => {
  it.each([
    ['from a script, with neither header', {}, {}],
    ['through a forwarded port', { origin: 'http://localhost:8080', 'sec-fetch-site': 'same-origin' }, {}],
    ['over plain http under another name', { host: 'laptop.test:3000', origin: 'http://laptop.test:3000' }, {}],
    ['behind a proxy at the public address', { host: 'localhost:3000', origin: 'https://example.com' }, behindProxy],
  ])('is served %s', async (_way, headers, variables) => {
    expect((await logOutWith(headers, variables)).statusCode).toBe(200);
  });

  it.each([
    ['another site', { 'sec-fetch-site': 'cross-site' }, {}],
    ['a sibling subdomain', { 'sec-fetch-site': 'same-site' }, {}],
    ['another port', { host: 'laptop.test:3000', origin: 'http://laptop.test:4000' }, {}],
    ['a sandboxed page', { origin: 'null' }, {}],
    ['the plain http twin of an https site', { host: 'example.com', origin: 'http://example.com' }, behindProxy],
  ])('is refused from %s', async (_source, headers, variables) => {
    const response = await logOutWith(headers, variables);

    expect([response.statusCode, response.json().code, response.cookies]).toEqual([403, 'crossOrigin', []]);
  });
});

describe('the headers', () => {
  const httpsOnly = ['strict-transport-security', 'cross-origin-opener-policy', 'origin-agent-cluster'];

  it("allow only the site's own scripts and styles, and keep answers out of caches", async () => {
    const headers = await headersWith();

    expect(headers['content-security-policy']).toContain("script-src 'self';style-src 'self';img-src 'self' data:;");
    expect(headers['content-security-policy']).not.toMatch(/unsafe|http/);
    for (const directive of ['object-src', 'base-uri', 'frame-ancestors']) {
      expect(headers['content-security-policy']).toContain(`${directive} 'none'`);
    }
    expect(headers['referrer-policy']).toBe('strict-origin-when-cross-origin');
    expect(headers).toMatchObject({ 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' });
  });

  it('demand https only when the public address is https', async () => {
    const [plain, secure] = [await headersWith({ PUBLIC_URL: 'http://example.com' }), await headersWith(behindProxy)];

    expect(httpsOnly.filter((name) => name in plain)).toEqual([]);
    expect(httpsOnly.filter((name) => name in secure)).toEqual(httpsOnly);
    expect(secure['strict-transport-security']).toBe('max-age=31536000; includeSubDomains');
    expect(plain['content-security-policy']).not.toContain('upgrade-insecure-requests');
    expect(secure['content-security-policy']).toContain('upgrade-insecure-requests');
  });

  it('let reCAPTCHA in when it is configured', async () => {
    const origin = 'https://recaptcha.test';
    const headers = await headersWith({ RECAPTCHA_SITE_KEY: 'a', RECAPTCHA_SECRET_KEY: 'b', RECAPTCHA_ORIGIN: origin });

    expect(headers['content-security-policy'].split(';')).toEqual(
      expect.arrayContaining([
        `script-src 'self' ${origin}/recaptcha/ https://www.gstatic.com/recaptcha/`,
        `frame-src ${origin}/recaptcha/ https://recaptcha.google.com/recaptcha/`,
        `connect-src 'self' ${origin}/recaptcha/`,
      ]),
    );
  });
});
