import type { Database } from '../../platform/database/open-database.ts';
import type { PersonalData } from '../../platform/feature.ts';
import { companyRecords } from '../../platform/records/company-records.ts';
import { lockCalendar } from './availability.ts';
import { cancelMeeting } from './booking.ts';
import { toMeeting, upcomingMeetingsOf } from './meeting-queries.ts';

function meetingsOf(database: Database, companyId: string) {
  return database.selectFrom('meetings').selectAll().where('companyId', '=', companyId).orderBy('startTime').execute();
}

/** It leaves out consultations under the client's address: anybody can type it there, so they may be a stranger's. */
export const meetingPersonalData: PersonalData = {
  tables: ['meetings'],
  right: 'projects',
  ...companyRecords('meetings'),

  async export({ database, settings }, { companyId }) {
    return { meetings: (await meetingsOf(database, companyId)).map((row) => toMeeting(row, settings.site)) };
  },

  lock: lockCalendar,

  async leave(transaction, act) {
    for (const meeting of await upcomingMeetingsOf(transaction, act.actor.companyId, act.now).execute()) {
      await cancelMeeting(transaction, meeting, act, { isLeaving: true });
    }
  },

  async mailInstants(database, companyId) {
    return (await meetingsOf(database, companyId)).map(({ createdAt }) => createdAt);
  },

  async erase(transaction, { companyId }) {
    await transaction.deleteFrom('meetings').where('companyId', '=', companyId).execute();
  },
};
