import type { Database } from '../../../platform/database/open-database.ts';
import { noSuchRequest } from '../../support/index.ts';

export type WorkRequest = Awaited<ReturnType<typeof readRequest>>;

/** What work is done on: an order, a support request, or a request about an order. */
export interface WorkSubject {
  companyId: string;
  orderId: string | null;
  request?: WorkRequest;
}

/** With a company's id, only one of its own. */
export function readRequest(database: Database, id: string, companyId?: string) {
  const any = database.selectFrom('supportRequests').selectAll().where('id', '=', id);
  const wanted = companyId === undefined ? any : any.where('companyId', '=', companyId);
  return wanted.executeTakeFirstOrThrow(noSuchRequest);
}

export function subjectOfRequest(request: WorkRequest): WorkSubject {
  return { companyId: request.companyId, orderId: request.orderId, request };
}
