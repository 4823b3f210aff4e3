import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { createTestApp } from '../testing/test-app.ts';
import { outcome } from '../testing/visitor.ts';

/** From the router's own tree, which also holds a route that is undescribed, or outside the staff's scope. */
function routesOf(app) {
  const branch = [];
  const lines = app.printRoutes({ commonPrefix: false }).matchAll(/^(.*?)[├└]── (\S+)(?: \((.+)\))?$/gm);

  return [...lines].flatMap(([, indent, part, methods]) => {
    branch.splice(indent.length / 4, branch.length, part);
    return methods?.split(', ').map((method) => ({ method, url: branch.join('') })) ?? [];
  });
}

async function siteWithStaffRoutes() {
  const site = await createTestApp();
  await site.app.ready();
  const routes = routesOf(site.app).filter(({ url }) => url.startsWith('/api/staff'));

  function call({ cookies }, { method, url }, { parameter = randomUUID(), payload = '{' } = {}) {
    const body = ['GET', 'HEAD'].includes(method) ? {} : { payload, headers: { 'content-type': 'application/json' } };
    return site.app.inject({ method, url: url.replace(/:\w+/g, parameter), cookies, ...body });
  }
  return { site, routes, call };
}

describe('every route under /api/staff', () => {
  it('refuses a visitor and a client, before it reads the body', async () => {
    const { site, routes, call } = await siteWithStaffRoutes();
    const client = await site.signedInClient();
    expect(routes).toContainEqual({ method: 'PATCH', url: '/api/staff/orders/:orderNumber/steps/:id' });

    for (const route of routes) {
      const statuses = [(await call(site.visitor(), route)).statusCode, (await call(client, route)).statusCode];
      expect({ ...route, statuses }).toEqual({ ...route, statuses: [401, 403] });
    }
  });

  it('answers a founder who names no record with 400 or 404', async () => {
    const { site, routes, call } = await siteWithStaffRoutes();
    const founder = await site.signedInFounder();
    const payload = JSON.stringify({ title: 'A title', message: 'A message', status: 'closed' });

    for (const route of routes.filter(({ url }) => url.includes(':'))) {
      // Together they are more writes than an account may make in a minute.
      site.passTime(60_000);
      for (const parameter of [randomUUID(), '%00', 'ORD-99999999999']) {
        expect([400, 404], route.url).toContain((await call(founder, route, { parameter, payload })).statusCode);
      }
    }
  });
});

describe('every list of the office', () => {
  it('names a bad cursor or limit', async () => {
    const founder = await (await createTestApp()).signedInFounder();

    for (const list of ['inbox', 'enquiries', 'orders', 'support-requests', 'meetings', 'clients', 'audit']) {
      for (const query of ['before=nothing', 'before=%00', 'limit=0']) {
        const response = await founder.get(`/api/staff/${list}?${query}`);
        expect(outcome(response)).toBe('400 invalidInput');
        expect(Object.keys(response.json().fields)).toEqual([query.split('=')[0]]);
      }
    }
  });
});
