import type { Database } from '../../../platform/database/open-database.ts';
import type { TimeRow } from './retainer-rows.ts';

type Drafting = Pick<TimeRow, 'isDrafted' | 'invoiceId'>;

export const notDrafted: Drafting = { isDrafted: 0, invoiceId: null };

export function minutesOf(entries: Pick<TimeRow, 'minutes'>[]): number {
  return entries.reduce((total, { minutes }) => total + minutes, 0);
}

/** Notes which draft counts these entries, or that none does. */
export async function markTime(transaction: Database, entries: TimeRow[], drafting: Drafting): Promise<void> {
  const ids = entries
    .filter(({ isDrafted, invoiceId }) => isDrafted !== drafting.isDrafted || invoiceId !== drafting.invoiceId)
    .map(({ id }) => id);
  if (ids.length > 0) await transaction.updateTable('timeEntries').set(drafting).where('id', 'in', ids).execute();
}
