import { sql } from 'kysely';
import { ApiError } from '../http/api-error.ts';

/** The `version` of an update that somebody else should hear of before they change the row. */
export const nextVersion = sql<number>`version + 1`;

/** As an update, it locks the row until the transaction ends and changes nothing. */
export const sameVersion = { version: sql<number>`version` };

/** Lock the row first. */
export function refuseIfChanged(row: { version: number }, seenVersion: number | undefined): void {
  if (seenVersion !== undefined && seenVersion !== row.version) throw editConflict();
}

export function editConflict(): ApiError {
  return new ApiError(409, 'editConflict', 'Somebody else has changed this in the meantime. Read it again.');
}
