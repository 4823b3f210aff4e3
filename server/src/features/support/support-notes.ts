import { randomUUID } from 'node:crypto';
import type { StaffText } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import { type Account, fullName } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { nextPosition } from '../../platform/records/positions.ts';

/** Oldest first. */
export function readNotes(database: Database, subjectId: string): Promise<StaffText[]> {
  return database
    .selectFrom('supportNotes')
    .select(['id', 'authorName', 'message', 'createdAt'])
    .where('subjectId', '=', subjectId)
    .orderBy('position')
    .execute();
}

/** Lock the request first. */
export async function insertNote(transaction: Database, subjectId: string, message: string, act: Act<Account>) {
  const position = await nextPosition(transaction, 'supportNotes', { subjectId });
  const note = { id: randomUUID(), authorName: fullName(act.actor), message, createdAt: act.now.toISOString() };
  await transaction
    .insertInto('supportNotes')
    .values({ ...note, subjectId, position })
    .execute();
}
