import { timeSpan } from '@brace/contract';
import type { Feature } from '../../platform/feature.ts';
import { agencyBookingRoutes } from './agency-booking-routes.ts';
import { refreshCalendars } from './busy/refresh-calendars.ts';
import { failingCalendars } from './calendar-inbox.ts';
import { consultationRoutes } from './consultation-routes.ts';
import { meetingActions } from './meeting-audit.ts';
import { meetingPersonalData } from './meeting-personal-data.ts';
import { toMeeting } from './meeting-queries.ts';
import { meetingRoutes } from './meeting-routes.ts';
import { meetingReminders } from './reminders.ts';
import { storeSampleCalendar } from './sample-calendar.ts';
import { slotRoutes } from './slot-routes.ts';
import { staffCalendarRoutes } from './staff-calendar-routes.ts';

export const meetings: Feature = {
  routes: {
    public: [slotRoutes, consultationRoutes],
    projects: [meetingRoutes],
    staff: [staffCalendarRoutes, agencyBookingRoutes],
  },
  personalData: meetingPersonalData,
  auditActions: meetingActions,
  inbox: [failingCalendars],
  jobs: [refreshCalendars, meetingReminders],
  attempts: {
    meetings: { answer: toMeeting },
    consultation: { isVisitors: true, answer: (booked) => timeSpan.parse(booked) },
  },
  demo: storeSampleCalendar,
};
