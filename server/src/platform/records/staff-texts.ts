import { randomUUID } from 'node:crypto';
import type { StaffText } from '@brace/contract';
import type { Database } from '../database/open-database.ts';
import type { StaffTextRow, TableWith } from '../database/tables.ts';
import { type Account, fullName } from './account.ts';
import type { Act } from './act.ts';

type TextTable = TableWith<StaffTextRow>;

/** Oldest first. */
export function readTexts(database: Database, table: TextTable, subjectId: string): Promise<StaffText[]> {
  return database
    .selectFrom(table)
    .select(['id', 'authorName', 'message', 'createdAt'])
    .where('subjectId', '=', subjectId)
    .orderBy('position')
    .execute();
}

/** Gives its id. Lock its record first, so that two texts cannot take the same position. */
export async function addText(
  transaction: Database,
  table: TextTable,
  { subjectId, message }: { subjectId: string; message: string },
  { actor, now }: Act<Account>,
): Promise<string> {
  const id = randomUUID();
  const position = (await readTexts(transaction, table, subjectId)).length;
  await transaction
    .insertInto(table)
    .values({ id, subjectId, position, authorName: fullName(actor), message, createdAt: now.toISOString() })
    .execute();
  return id;
}
