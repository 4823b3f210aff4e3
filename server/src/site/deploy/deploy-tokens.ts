import { randomBytes } from 'node:crypto';
import type { Database } from '../../platform/database/open-database.ts';
import { hashToken, newToken } from '../../platform/text/secret-token.ts';

/** Gives the token itself, which cannot be shown again. The prefix lets secret scanners know it. */
export async function createDeployToken(
  database: Database,
  details: { packageName: string; label: string },
  now: Date,
) {
  const id = randomBytes(4).toString('hex');
  const token = `brace_deploy_${newToken()}`;
  await database
    .insertInto('deployTokens')
    .values({ ...details, id, tokenHash: hashToken(token), createdAt: now.toISOString() })
    .execute();
  return { id, token };
}

function allTokens(database: Database) {
  return database.selectFrom('deployTokens').select(['id', 'packageName', 'label', 'createdAt']).orderBy('createdAt');
}

export function listDeployTokens(database: Database) {
  return allTokens(database).execute();
}

export function findDeployTokens(database: Database, tokens: string[]) {
  return allTokens(database).where('tokenHash', 'in', tokens.map(hashToken)).execute();
}

export async function revokeDeployToken(database: Database, id: string): Promise<void> {
  const revoked = await database.deleteFrom('deployTokens').where('id', '=', id).returning('id').executeTakeFirst();
  if (!revoked) throw new Error(`There is no token ${id}. "portal token list" shows their ids.`);
}
