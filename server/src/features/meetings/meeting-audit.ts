import { type AuditActions, auditor } from '../../platform/audit/audit-trail.ts';

export const meetingActions = {
  meetingCancelled: { subjectKind: 'meeting', values: 'plain' },
  consultationDeleted: { subjectKind: 'meeting', apiLevel: 7 },
  timeBlocked: { subjectKind: 'calendar', values: 'plain' },
  timeOpened: { subjectKind: 'calendar', values: 'plain' },
} satisfies AuditActions;

export const recordMeetingChange = auditor(meetingActions);
