import { agencyConsultation, agencyMeeting, agencyMove, bookedTime } from '@brace/contract';
import { once } from '../../identity/writes/callers.ts';
import { writer } from '../../identity/writes/write.ts';
import type { Routes } from '../../platform/feature.ts';
import { idParams } from '../../platform/http/common-schemas.ts';
import { idempotencyHeaders } from '../../platform/records/idempotency.ts';
import { bookForClient, bookForGuest, moveForAgency } from './agency-booking.ts';

const common = { headers: idempotencyHeaders, response: { 200: bookedTime } };

const schemas = {
  forClient: { ...common, summary: 'Book a meeting for a client, and tell both sides', body: agencyMeeting },
  forGuest: { ...common, summary: 'Book a consultation for a guest, and tell both sides', body: agencyConsultation },
  move: {
    ...common,
    summary: 'Move a meeting for the agency, and tell both sides',
    params: idParams,
    body: agencyMove,
  },
};

export const agencyBookingRoutes: Routes = async (app, dependencies) => {
  const write = writer(dependencies);

  app.post('/api/staff/meetings', { schema: schemas.forClient }, (request) =>
    write(once(request), (transaction, act) => bookForClient(transaction, request.body, act)),
  );

  app.post('/api/staff/consultations', { schema: schemas.forGuest }, (request) =>
    write(once(request), (transaction, act) => bookForGuest(transaction, request.body, act)),
  );

  app.patch('/api/staff/meetings/:id', { schema: schemas.move }, (request) =>
    write(once(request), (transaction, act) => moveForAgency(transaction, request.params.id, request.body, act)),
  );
};
