import { type AuditActions, auditor } from '../../platform/audit/audit-trail.ts';
import type { MeetingRow } from './meeting-rows.ts';

export const meetingActions = {
  meetingCancelled: { subjectKind: 'meeting', values: 'plain' },
  meetingBooked: { subjectKind: 'meeting', values: 'plain', apiLevel: 15 },
  meetingMoved: { subjectKind: 'meeting', values: 'plain', apiLevel: 15 },
  consultationDeleted: { subjectKind: 'meeting', apiLevel: 7 },
  timeBlocked: { subjectKind: 'calendar', values: 'plain' },
  timeOpened: { subjectKind: 'calendar', values: 'plain' },
} satisfies AuditActions;

export const recordMeetingChange = auditor(meetingActions);

export function auditedAs({ id, userId, guestName, title, startTime, endTime }: MeetingRow) {
  return { subjectId: id, clientId: userId, label: guestName ?? title, from: startTime, to: endTime };
}
