import type { ActiveSession } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';

/** The caller's own first, then the newest. */
export async function listSessions(
  database: Database,
  { userId, sessionId }: { userId: string; sessionId: string },
  now: Date,
): Promise<ActiveSession[]> {
  const rows = await database
    .selectFrom('sessions')
    .select(['id', 'browser', 'system', 'createdAt', 'expiresAt'])
    .where('userId', '=', userId)
    .where('expiresAt', '>', now.toISOString())
    .orderBy('createdAt', 'desc')
    .execute();

  return rows
    .map((row) => ({ ...row, isCurrent: row.id === sessionId }))
    .sort((first, second) => Number(second.isCurrent) - Number(first.isCurrent));
}

/** Says whether the account had such a session. */
export async function endOwnSession(database: Database, userId: string, id: string): Promise<boolean> {
  const ended = await database
    .deleteFrom('sessions')
    .where((where) => where.and({ id, userId }))
    .returning('id')
    .executeTakeFirst();
  return ended !== undefined;
}
