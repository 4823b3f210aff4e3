import type { TimeFields } from '@brace/contract';
import type { Database } from '../../../platform/database/open-database.ts';
import { ApiError } from '../../../platform/http/api-error.ts';
import type { Moment } from '../../../platform/records/moment.ts';
import { dayMs, instantAfter } from '../../../platform/time/clock.ts';
import { toCents } from '../../orders/index.ts';
import { proposeCover } from '../cover/find-cover.ts';
import type { WorkSubject } from '../cover/work-subject.ts';
import type { TimeRow } from '../records/retainer-rows.ts';

type Payer = Pick<TimeRow, 'cover' | 'requestId' | 'retainerId' | 'hourlyCents'>;
type Wish = Pick<TimeFields, 'cover' | 'retainerNumber'> & {
  workedOn: string;
  /** The retainer that pays so far. It goes on paying if it ran on that day. */
  retainerId?: string | null;
};

/** An emergency that was answered this long ago is over, even if nobody has closed it. */
const forgottenAfterMs = 7 * dayMs;

/** The columns of an entry that say who pays for it. */
export async function choosePayer(
  database: Database,
  subject: WorkSubject,
  wish: Wish,
  moment: Moment,
): Promise<Payer> {
  const { workedOn, retainerNumber } = wish;

  const proposed = await proposeCover(database, subject, workedOn, moment);
  const cover = wish.cover ?? (retainerNumber ? 'retainer' : proposed.cover) ?? 'goodwill';
  const free = { cover, requestId: subject.request?.id ?? null, retainerId: null, hourlyCents: null };

  if (cover === 'emergency') {
    const request = subject.request ?? (await runningEmergency(database, subject, moment));
    const hourlyCents = request?.emergencyCents ?? toCents(moment.site.prices.emergency);
    return { ...free, requestId: request?.id ?? null, hourlyCents };
  }
  if (cover !== 'retainer') return free;

  const { running } = proposed;
  const retainer = retainerNumber
    ? running.find(({ orderNumber }) => orderNumber === retainerNumber.toUpperCase())
    : (running.find(({ id }) => id === wish.retainerId) ?? proposed.retainers[0]);
  if (!retainer) {
    throw new ApiError(409, 'noRetainer', 'No retainer covers this work on that day. Choose another cover or day.');
  }
  return { ...free, retainerId: retainer.id };
}

/** Emergency time on an order belongs to the emergency that is under way, if there is one. That on the same order first. */
async function runningEmergency(database: Database, { companyId, orderId }: WorkSubject, { now }: Moment) {
  const running = await database
    .selectFrom('supportRequests')
    .select(['id', 'orderId', 'emergencyCents'])
    .where('companyId', '=', companyId)
    .where('emergencyCents', 'is not', null)
    .where('status', '!=', 'closed')
    .where((where) => where('status', '=', 'open').or('updatedAt', '>', instantAfter(now, -forgottenAfterMs)))
    .orderBy('createdAt', 'desc')
    .execute();
  return running.find((request) => request.orderId === orderId) ?? running[0];
}
