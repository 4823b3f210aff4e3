import { botCheckFields, newConsultation, timeSpan } from '@brace/contract';
import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import * as z from 'zod/mini';
import { createForVisitor } from '../../identity/writes/create-for-visitor.ts';
import type { Dependencies } from '../../platform/dependencies.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { success, successResponse } from '../../platform/http/common-schemas.ts';
import { signedOutWriteLimit } from '../../platform/http/rate-limits.ts';
import { requestLanguage } from '../../platform/http/request-language.ts';
import { idempotencyHeaders, runOnce } from '../../platform/records/idempotency.ts';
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

export const consultationRoutes: FastifyPluginAsyncZod<Dependencies> = async (app, dependencies) => {
  const {
    settings: { site },
    database,
    clock,
    mailSender,
  } = dependencies;
  const config = { rateLimit: signedOutWriteLimit };

  app.post('/api/consultations', { schema: schemas.book, config }, async (request) => {
    if (site.schedulerUrl) throw new ApiError(404, 'notFound', `Consultations are booked at ${site.schedulerUrl}.`);

    refuseUnknownZone(request.body);
    const wish = { ...request.body, language: requestLanguage(request) };
    const booked = await createForVisitor(dependencies, 'consultation', request, (transaction, now) =>
      bookConsultation(transaction, wish, { site, now }),
    );
    mailSender.wake();
    return booked;
  });

  app.get('/api/consultations/booking', { schema: schemas.read }, ({ query }) =>
    consultationFor(database, query.token, clock()),
  );

  app.delete('/api/consultations/booking', { schema: schemas.cancel, config }, async ({ query, headers }) => {
    const now = clock();
    const call = {
      scope: `cancel-consultation ${hashToken(query.token)}`,
      key: headers['idempotency-key'],
      body: {},
      now,
    };
    await database.transaction().execute((transaction) =>
      runOnce(transaction, call, async () => {
        await lockCalendar(transaction);
        await cancelMeeting(transaction, await consultationFor(transaction, query.token, now), { site, now });
      }),
    );
    mailSender.wake();
    return success;
  });
};
