import type { Coverage } from '@brace/contract';
import { coverage, coverQuery, endingSupport, pageQuery } from '@brace/contract';
import * as z from 'zod';
import type { Dependencies } from '../../../platform/dependencies.ts';
import type { Routes } from '../../../platform/feature.ts';
import { idParams } from '../../../platform/http/common-schemas.ts';
import { momentOf, todayOf } from '../../../platform/records/moment.ts';
import { dateIn } from '../../../platform/time/calendar-days.ts';
import { anyOrder, orderParams } from '../../orders/index.ts';
import { emergencyOfferCents } from '../../support/index.ts';
import { presentRetainer } from '../months/present-retainers.ts';
import { listEndingSupport } from './ending-support.ts';
import { findCover, proposeCover, usualDay } from './find-cover.ts';
import type { WorkRequest, WorkSubject } from './work-subject.ts';
import { readRequest, subjectOfRequest } from './work-subject.ts';

const response = { 200: coverage };

const schemas = {
  newRequest: { summary: 'Tell who would pay for a new support request', querystring: coverQuery, response },
  request: { summary: 'Tell who pays for a support request', params: idParams, response },
  order: { summary: 'Tell who pays for time on an order', params: orderParams, response },
  ending: {
    summary: 'List the websites whose included support ends within 30 days, soonest first',
    querystring: pageQuery,
    response: { 200: z.array(endingSupport) },
  },
};

function emergencyOf(request?: WorkRequest): Coverage['emergency'] {
  if (!request || request.emergencyCents === null) return null;
  return { hourlyCents: request.emergencyCents, dueAt: request.status === 'open' ? request.dueAt : null };
}

async function describe(dependencies: Dependencies, subject: WorkSubject, day: string, find = findCover) {
  const { database, settings } = dependencies;
  const { cover, warranty, included, retainers } = await find(database, subject, day, momentOf(dependencies));

  return {
    cover,
    warranty,
    included,
    day,
    retainers: retainers.map(presentRetainer),
    emergency: emergencyOf(subject.request),
    emergencyOfferCents: await emergencyOfferCents(database, subject.companyId, settings.site),
  };
}

/** A closed request keeps the cover of its last day. */
function describeRequest(dependencies: Dependencies, request: WorkRequest) {
  const { site, now } = momentOf(dependencies);
  const day = dateIn(request.status === 'closed' ? new Date(request.updatedAt) : now, site.timeZone);
  return describe(dependencies, subjectOfRequest(request), day);
}

export const coverRoutes: Routes = async (app, dependencies) => {
  const { database } = dependencies;

  app.get('/api/cover', { schema: schemas.newRequest }, async ({ user: { companyId }, query }) => {
    const order = query.orderNumber ? await anyOrder(database, query.orderNumber, companyId) : undefined;
    return describe(dependencies, { companyId, orderId: order?.id ?? null }, todayOf(momentOf(dependencies)));
  });

  app.get('/api/support-requests/:id/cover', { schema: schemas.request }, async ({ user, params }) =>
    describeRequest(dependencies, await readRequest(database, params.id, user.companyId)),
  );
};

export const staffCoverRoutes: Routes = async (app, dependencies) => {
  const { database } = dependencies;

  app.get('/api/staff/orders/:orderNumber/cover', { schema: schemas.order }, async ({ params }) => {
    const { id, client } = await anyOrder(database, params.orderNumber);
    const subject = { companyId: client.companyId, orderId: id };
    const day = await usualDay(database, subject, todayOf(momentOf(dependencies)));
    return describe(dependencies, subject, day, proposeCover);
  });

  app.get('/api/staff/support-requests/:id/cover', { schema: schemas.request }, async ({ params }) =>
    describeRequest(dependencies, await readRequest(database, params.id)),
  );

  app.get('/api/staff/ending-support', { schema: schemas.ending }, ({ query }) =>
    listEndingSupport(database, query, todayOf(momentOf(dependencies))),
  );
};
