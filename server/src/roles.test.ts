import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { encodeCall } from './testing/every-route/call.ts';
import { createFurnishedSite } from './testing/every-route/furnished-site.ts';
import { readOperations } from './testing/every-route/operations.ts';
import { takeSnapshot } from './testing/every-route/snapshot.ts';
import { outcome } from './testing/visitor.ts';

// The limits that count in memory read the system's date, while the site's own clock stands still.
beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: 0 }));
afterEach(() => void vi.useRealTimers());

/** Every role has them, for its own account. Their valid calls carry the owner's ids and codes, which serve nobody else. */
const personalRoutes = [
  'PATCH /api/account',
  'GET /api/account/export',
  'POST /api/account/close',
  'POST /api/account/confirmation',
  'POST /api/account/email',
  'POST /api/account/password',
  'GET /api/account/sessions',
  'DELETE /api/account/sessions',
  'DELETE /api/account/sessions/{id}',
  'GET /api/account/second-factor',
  'POST /api/account/second-factor/setup',
  'POST /api/account/second-factor/confirm',
  'POST /api/account/second-factor/recovery-codes',
  'POST /api/account/second-factor/remove',
];

const billingRoutes = [
  'GET /api/billing',
  'GET /api/offers',
  'GET /api/offers/{id}',
  'GET /api/offers/{id}/pdf',
  'GET /api/invoices',
  'GET /api/invoices/{number}',
  'GET /api/invoices/{number}/pdf',
  'POST /api/invoices/{number}/checkout',
  'GET /api/credit-notes/{number}/pdf',
];

/** The terms' table of roles, route by route. A new route for clients fails the test until it is entered here. */
const routesByRoles = {
  'owner technical billing': ['GET /auth/me', 'GET /api/company', 'GET /api/waiting', ...personalRoutes],
  'owner technical': [
    'GET /orders',
    'GET /orders/{id}',
    'GET /api/order-attachments/{id}',
    'GET /api/orders/{orderNumber}/messages',
    'POST /api/orders/{orderNumber}/messages',
    'POST /api/orders/{orderNumber}/messages/seen',
    'GET /api/order-message-files/{id}',
    'GET /api/orders/{orderNumber}/checklist',
    'PATCH /api/checklist-items/{id}',
    'GET /api/orders/{orderNumber}/secrets',
    'POST /api/orders/{orderNumber}/secrets',
    'POST /api/secrets/{id}/reveal',
    'DELETE /api/secrets/{id}',
    'GET /api/orders/{orderNumber}/deliveries',
    'POST /api/deliveries/{id}/accept',
    'POST /api/deliveries/{id}/object',
    'GET /api/delivery-files/{id}',
    'GET /api/support-requests',
    'POST /api/support-requests',
    'GET /api/support-requests/{id}',
    'POST /api/support-requests/{id}/messages',
    'POST /api/support-requests/{id}/seen',
    'POST /api/support-requests/{id}/close',
    'GET /api/support-attachments/{id}',
    'GET /api/support-requests/{id}/cover',
    'GET /api/cover',
    'GET /api/retainers',
    'GET /api/retainers/{orderNumber}',
    'GET /api/time-entries',
    'GET /api/tests',
    'GET /api/tests/waiting',
    'GET /api/orders/{orderNumber}/rules',
    'GET /api/orders/{orderNumber}/test',
    'GET /api/orders/{orderNumber}/findings',
    'GET /api/orders/{orderNumber}/findings.csv',
    'GET /api/orders/{orderNumber}/report.pdf',
    'GET /api/orders/{orderNumber}/letter.pdf',
    'GET /api/orders/{orderNumber}/downloads',
    'POST /api/orders/{orderNumber}/retest',
    'GET /api/findings/{id}',
    'PATCH /api/findings/{id}',
    'GET /api/findings/{id}/messages',
    'POST /api/findings/{id}/messages',
    'POST /api/findings/{id}/messages/seen',
    'GET /api/finding-files/{id}',
    'GET /api/evidence/{id}',
    'GET /api/meetings',
    'POST /api/meetings',
    'PATCH /api/meetings/{id}',
    'DELETE /api/meetings/{id}',
    'GET /api/meetings/{id}/invitation.ics',
  ],
  'owner billing': ['PATCH /api/company', ...billingRoutes],
  owner: [
    'POST /orders',
    'POST /api/orders/{id}/cancel',
    'POST /api/orders/{id}/authorisation',
    'POST /api/orders/{orderNumber}/rules',
    'DELETE /api/rule-proposals/{id}',
    'DELETE /api/orders/{orderNumber}/findings',
    'PATCH /api/company/findings-protection',
    'POST /api/offers/{id}/accept',
    'POST /api/offers/{id}/decline',
    'POST /api/retainers/{orderNumber}/tier',
    'POST /api/retainers/{orderNumber}/end',
    'POST /api/retainers/{orderNumber}/resume',
    'POST /api/company/invitations',
    'DELETE /api/company/invitations/{id}',
    'PATCH /api/company/members/{id}',
    'DELETE /api/company/members/{id}',
  ],
};

const rolesOf = ({ name }) => Object.keys(routesByRoles).find((roles) => routesByRoles[roles].includes(name)) ?? '';
const isStaffs = ({ path }) => path.startsWith('/api/staff/');
const namesRecord = ({ fields }) => fields.some(({ place }) => place === 'path');

async function routeTable(beforeStart) {
  const { site, callers, members, validCall, realIds } = await createFurnishedSite(beforeStart);
  const operations = (await readOperations(site.app)).filter(({ needsSession }) => needsSession);
  const restore = await takeSnapshot(site);

  /** Each call meets the same records. */
  async function send(operation, headers) {
    vi.advanceTimersByTime(60_000);
    const response = await site.app.inject(await encodeCall(operation, { ...(await validCall(operation)), headers }));
    await restore();
    return response;
  }

  return { site, operations, send, realIds, callers, sessions: { owner: callers.client, ...members } };
}

describe('the route table', { timeout: 120_000 }, () => {
  it("serves each role what the terms give it, and a second company nothing of the first's", async () => {
    const { operations, send, realIds, callers, sessions } = await routeTable();
    const clientRoutes = operations.filter((operation) => !isStaffs(operation)).map(({ name }) => name);
    expect(clientRoutes.sort()).toEqual(Object.values(routesByRoles).flat().sort());

    for (const operation of operations) {
      for (const [role, session] of Object.entries(sessions)) {
        const answer = expect.soft(outcome(await send(operation, session)), `${operation.name} as ${role}`);
        if (isStaffs(operation)) answer.toBe('403 forbidden');
        else if (!rolesOf(operation).includes(role)) answer.toBe('403 roleForbidden');
        else if (personalRoutes.includes(operation.name)) answer.not.toMatch(/^(401|403|5)/);
        else answer.toBe('200');
      }

      const toStranger = await send(operation, callers.newcomer);
      const label = `${operation.name} as another company`;
      if (isStaffs(operation)) expect.soft(outcome(toStranger), label).toBe('403 forbidden');
      else if (namesRecord(operation)) expect.soft(outcome(toStranger), label).toBe('404 notFound');
      expect
        .soft(
          realIds.filter((id) => toStranger.body.includes(id)),
          label,
        )
        .toEqual([]);
    }
  });

  it('shows a billing member no record of a project in any answer', async () => {
    const { site, operations, send, sessions } = await routeTable();
    const records = await Promise.all(
      ['orders', 'supportRequests', 'meetings', 'deliveries', 'findings'].map(site.rows),
    );
    const ids = records.flat().map(({ id }) => id);

    for (const operation of operations.filter(({ method }) => method === 'GET')) {
      const { body } = await send(operation, sessions.billing);
      // An offer or an invoice says which order it is for.
      const holdsBills = [...billingRoutes, 'GET /api/account/export'].includes(operation.name);
      const traces = holdsBills ? ids : [...ids, 'ORD-', 'Online shop'];
      expect
        .soft(
          traces.filter((trace) => body.includes(trace)),
          operation.name,
        )
        .toEqual([]);
    }
  });

  it.each([
    [
      'lost their role',
      (operation) => ({ companyRole: rolesOf(operation).includes('billing') ? 'technical' : 'billing' }),
    ],
    ['left the company', (_operation, otherCompanyId) => ({ companyId: otherCompanyId })],
  ])('refuses the write of somebody who has %s since it was let in', async (_name, changeFor) => {
    let afterGuard;
    const { site, operations, send, sessions } = await routeTable((app) =>
      app.addHook('preHandler', async ({ user }) => void (user && (await afterGuard?.(user.id)))),
    );
    const { companyId } = (await site.rows('users')).find(({ username }) => username === 'ben');
    const writes = operations.filter((each) => each.method !== 'GET' && /^owner( \w+)?$/.test(rolesOf(each)));
    expect(writes.length).toBeGreaterThan(20);

    for (const operation of writes) {
      const users = site.database.updateTable('users').set(changeFor(operation, companyId));
      afterGuard = (id) => users.where('id', '=', id).execute();
      expect.soft(outcome(await send(operation, sessions.owner)), operation.name).toBe('403 roleForbidden');
    }
  });
});
