import { timeEntry } from '@brace/contract';
import type { PersonalData } from '../../platform/feature.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { momentOf } from '../../platform/records/moment.ts';
import { orderIdsOf } from '../orders/index.ts';
import { presentDetail } from './months/present-retainers.ts';
import { readRetainers, retainersOf } from './months/read-retainers.ts';
import { undraftedEmergencyTime } from './time/emergency-drafts.ts';
import { readEntries, timeOf } from './time/read-time.ts';

export const retainerPersonalData: PersonalData = {
  tables: ['retainers', 'retainerMonths', 'timeEntries'],
  right: 'projects',

  async hasRecords(database, companyId) {
    return (await timeOf(database, companyId).limit(1).executeTakeFirst()) !== undefined;
  },

  async export(dependencies, { companyId }) {
    const { database } = dependencies;
    const moment = momentOf(dependencies);
    const retainers = await readRetainers(database, retainersOf(database, companyId).orderBy('number'), moment);
    const entries = await readEntries(database, timeOf(database, companyId).orderBy('entry.position'));

    return {
      retainers: await Promise.all(retainers.map((each) => presentDetail(database, each, 'none', moment))),
      time: entries.map((each) => timeEntry.parse(each)),
    };
  },

  async refuseClosing(database, companyId) {
    const unbilled = undraftedEmergencyTime(database).select('id').where('companyId', '=', companyId);
    if (await unbilled.limit(1).executeTakeFirst()) {
      throw new ApiError(409, 'moneyOwed', 'The account cannot be closed while an emergency is still to be billed.');
    }
  },

  /** The issued invoices state all that the agency has to keep of them. */
  async erase(transaction, { companyId }) {
    await transaction.deleteFrom('timeEntries').where('companyId', '=', companyId).execute();
    await transaction.deleteFrom('retainers').where('orderId', 'in', orderIdsOf(transaction, companyId)).execute();
  },
};
