import {
  agencyDay,
  blockOutcome,
  busyCalendar,
  dayBlock,
  meetingCancellation,
  meetingQuery,
  slotBlock,
  staffMeeting,
  weekQuery,
} from '@brace/contract';
import * as z from 'zod/mini';
import { once } from '../../identity/writes/callers.ts';
import { writer } from '../../identity/writes/write.ts';
import type { Routes } from '../../platform/feature.ts';
import { idParams, success, successResponse } from '../../platform/http/common-schemas.ts';
import { idempotencyHeaders } from '../../platform/records/idempotency.ts';
import { listBusyCalendars } from './busy/busy-calendars.ts';
import { cancelForAgency, deleteConsultation, setDaysBlocked, setSlotBlocked } from './manage-calendar.ts';
import { listAllMeetings, readMeeting, readWeek } from './staff-calendar-queries.ts';

const schemas = {
  list: { summary: "List everybody's meetings", querystring: meetingQuery, response: { 200: z.array(staffMeeting) } },
  read: { summary: "Get anybody's meeting", params: idParams, response: { 200: staffMeeting } },
  cancel: {
    summary: 'Cancel a meeting for the agency, and tell both sides',
    params: idParams,
    headers: idempotencyHeaders,
    body: z.nullish(meetingCancellation),
    response: successResponse,
  },
  remove: {
    summary: "Delete a guest's consultation, and mail nobody",
    params: idParams,
    headers: idempotencyHeaders,
    response: successResponse,
  },
  week: {
    summary: "Get a week of the agency's slots",
    description: 'It has the working days among the seven that begin with `from`.',
    querystring: weekQuery,
    response: { 200: z.array(agencyDay) },
  },
  sources: {
    summary: "Get the state of the founders' own calendars",
    description: '`failure` is `null` while a calendar can be read.',
    response: { 200: z.array(busyCalendar) },
  },
  blockSlot: {
    summary: 'Block or open a slot',
    description: 'The answer lists the meetings that still stand in the blocked time.',
    headers: idempotencyHeaders,
    body: slotBlock,
    response: { 200: blockOutcome },
  },
  blockDays: {
    summary: 'Block or open whole days',
    description: 'The answer lists the meetings that still stand in the blocked time.',
    headers: idempotencyHeaders,
    body: dayBlock,
    response: { 200: blockOutcome },
  },
};

export const staffCalendarRoutes: Routes = async (app, dependencies) => {
  const { settings, database, clock } = dependencies;
  const { site } = settings;
  const write = writer(dependencies);

  app.get('/api/staff/meetings', { schema: schemas.list }, ({ query }) =>
    listAllMeetings(database, query, { site, now: clock() }),
  );

  app.get('/api/staff/meetings/:id', { schema: schemas.read }, ({ params }) => readMeeting(database, params.id, site));

  app.post('/api/staff/meetings/:id/cancel', { schema: schemas.cancel }, async (request) => {
    const { params, body } = request;
    await write(once(request), (transaction, act) => cancelForAgency(transaction, params.id, body?.reason ?? '', act));
    return success;
  });

  app.delete('/api/staff/meetings/:id', { schema: schemas.remove }, async (request) => {
    await write(once(request), (transaction, act) => deleteConsultation(transaction, request.params.id, act));
    return success;
  });

  app.get('/api/staff/calendar', { schema: schemas.week }, ({ query }) => readWeek(database, query.from, site));

  app.get('/api/staff/calendar/sources', { schema: schemas.sources }, () => listBusyCalendars(database));

  app.patch('/api/staff/calendar/slots', { schema: schemas.blockSlot }, (request) =>
    write(once(request), (transaction, act) => setSlotBlocked(transaction, request.body, act)),
  );

  app.patch('/api/staff/calendar/days', { schema: schemas.blockDays }, (request) =>
    write(once(request), (transaction, act) => setDaysBlocked(transaction, request.body, act)),
  );
};
