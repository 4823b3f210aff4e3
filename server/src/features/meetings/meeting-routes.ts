import { meeting, movedTime, newMeeting } from '@brace/contract';
import * as z from 'zod';
import { once, signedIn } from '../../identity/writes/callers.ts';
import { writer } from '../../identity/writes/write.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Routes } from '../../platform/feature.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { success, successResponse } from '../../platform/http/common-schemas.ts';
import { idempotencyHeaders } from '../../platform/records/idempotency.ts';
import { lockCalendar } from './availability.ts';
import { bookMeeting, cancelMeeting, moveMeeting } from './booking.ts';
import { invitation } from './invitation.ts';
import { toMeeting, upcomingMeetingsOf, upcomingOrWithdrawnOf } from './meeting-queries.ts';
import type { MeetingRow } from './meeting-rows.ts';
import { refuseUnknownZone } from './zones.ts';

const params = z.object({ id: z.string() });

const schemas = {
  list: {
    summary: "List the company's upcoming meetings, soonest first",
    description: '`include=cancelled` adds those that the agency has cancelled.',
    querystring: z.object({ include: z.enum(['cancelled'], 'invalid').optional() }),
    response: { 200: z.array(meeting) },
  },
  book: { summary: 'Book a meeting', headers: idempotencyHeaders, body: newMeeting, response: { 200: meeting } },
  move: { summary: 'Move a meeting to another slot', params, body: movedTime, response: { 200: meeting } },
  cancel: { summary: 'Cancel a meeting', params, headers: idempotencyHeaders, response: successResponse },
  download: { summary: 'Download a meeting as an iCalendar file', params },
};

export const meetingRoutes: Routes = async (app, dependencies) => {
  const { settings, database, clock } = dependencies;
  const { site } = settings;
  const write = writer(dependencies);

  async function ownMeeting(source: Database, companyId: string, id: string): Promise<MeetingRow> {
    const found = (await upcomingMeetingsOf(source, companyId, clock()).execute()).find((each) => each.id === id);
    if (!found) throw new ApiError(404, 'notFound', 'There is no such upcoming meeting.');
    return found;
  }

  async function lockOwnMeeting(transaction: Database, companyId: string, id: string): Promise<MeetingRow> {
    await lockCalendar(transaction);
    return ownMeeting(transaction, companyId, id);
  }

  app.get('/api/meetings', { schema: schemas.list }, async ({ user, query }) => {
    const meetingsOf = query.include === 'cancelled' ? upcomingOrWithdrawnOf : upcomingMeetingsOf;
    return (await meetingsOf(database, user.companyId, clock()).execute()).map((row) => toMeeting(row, site));
  });

  app.post('/api/meetings', { schema: schemas.book }, async (request) => {
    const { body } = request;
    refuseUnknownZone(body);
    const booked = await write(once(request, { name: 'meetings', body }), (transaction, act) =>
      bookMeeting(transaction, body, act),
    );
    return toMeeting(booked, site);
  });

  app.patch('/api/meetings/:id', { schema: schemas.move }, async (request) => {
    refuseUnknownZone(request.body);
    const moved = await write(signedIn(request), async (transaction, act) => {
      const current = await lockOwnMeeting(transaction, act.actor.companyId, request.params.id);
      return moveMeeting(transaction, current, request.body, act);
    });
    return toMeeting(moved, site);
  });

  app.delete('/api/meetings/:id', { schema: schemas.cancel }, async (request) => {
    const call = { name: 'cancel-meeting', body: request.params };
    await write(once(request, call), async (transaction, act) => {
      const current = await lockOwnMeeting(transaction, act.actor.companyId, request.params.id);
      await cancelMeeting(transaction, current, act);
    });
    return success;
  });

  const download = { schema: schemas.download, config: { isDownload: true } };

  app.get('/api/meetings/:id/invitation.ics', download, async ({ user, params }, reply) => {
    const found = await ownMeeting(database, user.companyId, params.id);
    reply.type('text/calendar; charset=utf-8').header('content-disposition', 'attachment; filename="meeting.ics"');
    return invitation(found, {
      method: 'PUBLISH',
      summary: found.title,
      description: found.description,
      site,
      now: clock(),
    });
  });
};
