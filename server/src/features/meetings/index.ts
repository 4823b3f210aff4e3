import { timeSpan } from '@brace/contract';
import type { Feature } from '../../platform/feature.ts';
import { consultationRoutes } from './consultation-routes.ts';
import { meetingActions } from './meeting-audit.ts';
import { meetingPersonalData } from './meeting-personal-data.ts';
import { toMeeting } from './meeting-queries.ts';
import { meetingRoutes } from './meeting-routes.ts';
import { storeSampleCalendar } from './sample-calendar.ts';
import { slotRoutes } from './slot-routes.ts';
import { staffCalendarRoutes } from './staff-calendar-routes.ts';

export const meetings: Feature = {
  routes: { public: [slotRoutes, consultationRoutes], projects: [meetingRoutes], staff: [staffCalendarRoutes] },
  personalData: meetingPersonalData,
  auditActions: meetingActions,
  attempts: {
    meetings: { answer: toMeeting },
    consultation: { isVisitors: true, answer: (booked) => timeSpan.parse(booked) },
  },
  demo: storeSampleCalendar,
};
