import { toMeeting } from '../../features/meetings/meeting-queries.ts';
import { withProgress } from '../../features/orders/order-progress.ts';
import { listOrders } from '../../features/orders/order-queries.ts';
import { listRequests, withMessages } from '../../features/support/support-queries.ts';
import { accountColumns } from '../../identity/accounts/accounts.ts';
import { isConfirmed } from '../../identity/accounts/is-confirmed.ts';
import { listSessions } from '../../identity/login/active-sessions.ts';
import type { SignedInRequest } from '../../identity/writes/callers.ts';
import type { Dependencies } from '../../platform/dependencies.ts';

/** Leaves out enquiries and consultations under the same address: anybody can type it there, so they may be a stranger's. */
export async function exportAccount(dependencies: Dependencies, caller: SignedInRequest) {
  const { settings, database, clock } = dependencies;
  const { id } = caller.user;
  const { unconfirmedSince, ...profile } = await database
    .selectFrom('users')
    .select([...accountColumns, 'createdAt'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const orders = await listOrders(database, id, {});
  const meetings = await database
    .selectFrom('meetings')
    .selectAll()
    .where('userId', '=', id)
    .orderBy('startTime')
    .execute();
  const requests = await listRequests(database, id);

  return {
    exportedAt: clock().toISOString(),
    profile: { ...profile, isEmailConfirmed: await isConfirmed(dependencies, { unconfirmedSince }) },
    sessions: await listSessions(database, caller, clock()),
    orders: await Promise.all(orders.map((order) => withProgress(database, order))),
    meetings: meetings.map((meeting) => toMeeting(meeting, settings.site)),
    supportRequests: await Promise.all(requests.map((request) => withMessages(database, request))),
  };
}
