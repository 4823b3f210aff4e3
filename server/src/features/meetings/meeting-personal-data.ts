import type { Database } from '../../platform/database/open-database.ts';
import type { PersonalData } from '../../platform/feature.ts';
import { lockCalendar } from './availability.ts';
import { cancelMeeting } from './booking.ts';
import { toMeeting, upcomingMeetingsOf } from './meeting-queries.ts';

function meetingsOf(database: Database, userId: string) {
  return database.selectFrom('meetings').selectAll().where('userId', '=', userId).orderBy('startTime').execute();
}

/** It leaves out consultations under the client's address: anybody can type it there, so they may be a stranger's. */
export const meetingPersonalData: PersonalData = {
  tables: ['meetings'],

  async export({ database, settings }, { userId }) {
    return { meetings: (await meetingsOf(database, userId)).map((row) => toMeeting(row, settings.site)) };
  },

  lock: lockCalendar,

  async leave(transaction, act) {
    for (const meeting of await upcomingMeetingsOf(transaction, act.actor.id, act.now).execute()) {
      await cancelMeeting(transaction, meeting, act, { isLeaving: true });
    }
  },

  async mailInstants(database, userId) {
    return (await meetingsOf(database, userId)).map(({ createdAt }) => createdAt);
  },

  async erase(transaction, { id }) {
    await transaction.deleteFrom('meetings').where('userId', '=', id).execute();
  },
};
