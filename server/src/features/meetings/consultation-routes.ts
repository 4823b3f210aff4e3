import { botCheckFields, newConsultation, timeSpan } from '@brace/contract';
import * as z from 'zod/mini';
import { anybody, checkedVisitor } from '../../identity/writes/callers.ts';
import { writer } from '../../identity/writes/write.ts';
import type { Routes } from '../../platform/feature.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { success, successResponse } from '../../platform/http/common-schemas.ts';
import { signedOutWriteLimit } from '../../platform/http/rate-limits.ts';
import { requestLanguage } from '../../platform/http/request-language.ts';
import { idempotencyHeaders } from '../../platform/records/idempotency.ts';
import { hashToken } from '../../platform/text/secret-token.ts';
import { lockCalendar } from './availability.ts';
import { cancelMeeting } from './booking.ts';
import { bookConsultation, consultationFor } from './consultations.ts';
import { refuseUnknownZone } from './zones.ts';

// In the query, because paths are logged.
const querystring = z.object({ token: z.string() });

const schemas = {
  book: {
    summary: 'Book a free consultation',
    headers: idempotencyHeaders,
    body: z.extend(newConsultation, botCheckFields),
    response: { 200: timeSpan },
  },
  read: { summary: "Get the time of a cancel link's consultation", querystring, response: { 200: timeSpan } },
  cancel: {
    summary: "Cancel a cancel link's consultation",
    querystring,
    headers: idempotencyHeaders,
    response: successResponse,
  },
};

export const consultationRoutes: Routes = async (app, dependencies) => {
  const { settings, database, clock, appSecret } = dependencies;
  const { site } = settings;
  const write = writer(dependencies);
  const config = { rateLimit: signedOutWriteLimit };

  app.post('/api/consultations', { schema: schemas.book, config }, async (request) => {
    if (site.schedulerUrl) throw new ApiError(404, 'notFound', `Consultations are booked at ${site.schedulerUrl}.`);

    refuseUnknownZone(request.body);
    const wish = { ...request.body, language: requestLanguage(request) };
    const visitor = await checkedVisitor(dependencies, 'consultation', request);
    return write(visitor, (transaction, act) => bookConsultation(transaction, wish, act));
  });

  app.get('/api/consultations/booking', { schema: schemas.read }, ({ query }) =>
    consultationFor(database, query.token, { now: clock(), appSecret }),
  );

  app.delete('/api/consultations/booking', { schema: schemas.cancel, config }, async ({ query, headers }) => {
    const call = { scope: `cancel-consultation ${hashToken(query.token)}`, key: headers['idempotency-key'], body: {} };
    await write({ ...anybody, once: call }, async (transaction, act) => {
      await lockCalendar(transaction);
      await cancelMeeting(transaction, await consultationFor(transaction, query.token, act), act);
    });
    return success;
  });
};
