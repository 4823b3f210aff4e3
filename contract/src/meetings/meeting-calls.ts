import * as z from 'zod/mini';
import { botCheckFields } from '../accounts/account-schemas.ts';
import { type CallDescriptions, success } from '../http/call-description.ts';
import {
  agencyConsultation,
  agencyDay,
  agencyMeeting,
  agencyMove,
  blockOutcome,
  bookedTime,
  busyCalendar,
  dayBlock,
  meetingCancellation,
  meetingQuery,
  slotBlock,
  staffMeeting,
  weekQuery,
} from '../office/staff-calendar-schemas.ts';
import { meeting, movedTime, newConsultation, newMeeting, slot, slotQuery, timeSpan } from './meeting-schemas.ts';

const cancelLink = z.object({ token: z.string() });

export const meetingCalls = {
  'GET /api/meetings/slots': { query: slotQuery, answer: z.array(slot) },
  'GET /api/meetings': { query: z.object({ include: z.optional(z.literal('cancelled')) }), answer: z.array(meeting) },
  'POST /api/meetings': { body: newMeeting, answer: meeting },
  'PATCH /api/meetings/:id': { body: movedTime, answer: meeting },
  'DELETE /api/meetings/:id': { answer: success },
  'GET /api/meetings/:id/invitation.ics': {},

  'GET /api/consultations/slots': { query: slotQuery, answer: z.array(slot) },
  'POST /api/consultations': { body: z.extend(newConsultation, botCheckFields), answer: timeSpan },
  'GET /api/consultations/booking': { query: cancelLink, answer: timeSpan },
  'DELETE /api/consultations/booking': { query: cancelLink, answer: success },

  'GET /api/staff/meetings': { query: meetingQuery, answer: z.array(staffMeeting) },
  'POST /api/staff/meetings': { body: agencyMeeting, answer: bookedTime },
  'POST /api/staff/consultations': { body: agencyConsultation, answer: bookedTime },
  'GET /api/staff/meetings/:id': { answer: staffMeeting },
  'PATCH /api/staff/meetings/:id': { body: agencyMove, answer: bookedTime },
  'DELETE /api/staff/meetings/:id': { answer: success },
  'POST /api/staff/meetings/:id/cancel': { body: meetingCancellation, answer: success },
  'GET /api/staff/calendar': { query: weekQuery, answer: z.array(agencyDay) },
  'GET /api/staff/calendar/sources': { answer: z.array(busyCalendar) },
  'PATCH /api/staff/calendar/slots': { body: slotBlock, answer: blockOutcome },
  'PATCH /api/staff/calendar/days': { body: dayBlock, answer: blockOutcome },
} satisfies CallDescriptions;
