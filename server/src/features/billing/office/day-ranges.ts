import { sql } from 'kysely';
import { invalidFields } from '../../../platform/http/api-error.ts';

/** Both days count. */
export interface DayRange {
  from?: string;
  to?: string;
}

/** For an export, call it before the answer starts, since it is too late to refuse after that. */
export function refuseBackwardRange({ from, to }: DayRange): void {
  if (from && to && to < from) throw invalidFields({ to: 'endsBeforeStart' });
}

export function isWithin(column: string, { from = '0000', to = '9999' }: DayRange) {
  return sql<boolean>`${sql.ref(column)} between ${from} and ${to}`;
}
