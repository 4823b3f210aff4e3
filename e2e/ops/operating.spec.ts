import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, utimes, writeFile } from 'node:fs/promises';
import { request as httpRequest } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { basicOrder, signedInApi } from '../support/api-client.ts';
import { startPortal } from '../support/portal.ts';
import { logOf, waitForLog } from '../support/portal-log.ts';
import { expect, test } from '../support/worker-fixtures.ts';

let portal;

test.describe.configure({ mode: 'default' });
test.beforeAll(async () => {
  portal = await startPortal();
});
test.afterAll(() => portal?.stop());

const sessionToken = async (api) => (await api.storageState()).cookies.find(({ name }) => name === 'jwt_token').value;

test('the log is quiet by default', async () => {
  const { api } = await signedInApi(portal);
  await expect(await api.get('/healthz')).toBeOK();

  expect(await portal.terminate()).toBe(0);

  expect(logOf(portal)).toEqual([]);
});

test('LOG_LEVEL=info gives one JSON line for each request, and no secret', async () => {
  await portal.restart({}, { LOG_LEVEL: 'info' });
  const { api, account } = await signedInApi(portal);
  const link = new URL((await portal.command('staff', 'add', 'founder@example.com')).trim());

  await api.get(link.href);
  await api.get('/_preview/the-preview-token');
  await api.get('/api/deploy/releases', { headers: { authorization: 'Bearer the-deploy-token' } });
  await api.post('/api/browser-errors', { data: { package: 'shell', version: '1', path: '/', message: `at ${link}` } });
  const token = await sessionToken(api);
  await portal.terminate();

  expect(logOf(portal).filter(({ req }) => req?.path === '/auth/login')).toMatchObject([
    { level: 'info', time: expect.stringMatching(/^\d{4}-.*Z$/), req: { method: 'POST' }, status: 200 },
  ]);
  expect(logOf(portal).map(({ req, msg }) => req?.path ?? msg)).toEqual(
    expect.arrayContaining(['/reset-password', '/_preview/:token', '/api/deploy/releases', 'error in the browser']),
  );
  for (const secret of [token, account.password, 'code=', 'the-preview-token', 'the-deploy-token']) {
    expect(portal.output()).not.toContain(secret);
  }
});

test('SIGTERM lets a request in flight finish, takes no new one, and exits with 0', async () => {
  await portal.restart({}, { LOG_LEVEL: 'info' });
  const { api } = await signedInApi(portal);
  const cookie = `jwt_token=${await sessionToken(api)}`;
  const headers = { cookie, 'content-type': 'application/json', expect: '100-continue' };
  const inFlight = httpRequest(`${portal.url}/orders`, { method: 'POST', headers });
  await once(inFlight, 'continue');

  const exitCode = portal.terminate();
  await expect(() => expect(api.get('/healthz')).rejects.toThrow('ECONNREFUSED')).toPass();
  const [response] = await once(inFlight.end(JSON.stringify(basicOrder)), 'response');

  const { orderNumber } = (await json(response)).data;
  expect(await exitCode).toBe(0);
  await portal.start();
  await expect(await api.get(`/orders/${orderNumber}`)).toBeOK();
});

test('a running portal cleans up', async () => {
  const [abandoned, underWay] = [randomUUID(), randomUUID()].map((name) => join(portal.dataDir, 'incoming', name));
  await mkdir(join(portal.dataDir, 'incoming'), { recursive: true });
  for (const file of [abandoned, underWay]) await writeFile(file, 'Half an upload');
  await utimes(abandoned, new Date(0), new Date(0));

  await portal.restart({}, { LOG_LEVEL: 'info' });

  await waitForLog(portal, 'cleaned up');
  expect(logOf(portal).find(({ removed }) => removed).removed).toEqual({
    unfinishedFiles: 1,
    expiredRows: 0,
    orphanedUploads: 0,
  });
  expect([existsSync(abandoned), existsSync(underWay)]).toEqual([false, true]);
});
