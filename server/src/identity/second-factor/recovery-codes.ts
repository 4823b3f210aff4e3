import { Secret } from 'otpauth';
import type { Database } from '../../platform/database/open-database.ts';
import { hashToken } from '../../platform/text/secret-token.ts';

const codesPerSet = 10;

// 120 bits: too many to guess, even from a plain hash.
const newCode = () => new Secret({ size: 15 }).base32;
const inGroups = (code: string) => code.toLowerCase().replace(/(.{4})(?!$)/g, '$1-');

/** Voids the account's codes, and gives new ones. They can never be read again. */
export async function replaceRecoveryCodes(transaction: Database, userId: string): Promise<string[]> {
  const codes = Array.from({ length: codesPerSet }, newCode);
  await transaction.deleteFrom('recoveryCodes').where('userId', '=', userId).execute();
  await transaction
    .insertInto('recoveryCodes')
    .values(codes.map((code) => ({ userId, codeHash: hashToken(code) })))
    .execute();
  return codes.map(inGroups);
}

export async function spendRecoveryCode(transaction: Database, userId: string, code: string): Promise<boolean> {
  const { numDeletedRows } = await transaction
    .deleteFrom('recoveryCodes')
    .where((where) => where.and({ userId, codeHash: hashToken(code.toUpperCase()) }))
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0;
}

export async function countRecoveryCodes(database: Database, userId: string): Promise<number> {
  return (await database.selectFrom('recoveryCodes').select('codeHash').where('userId', '=', userId).execute()).length;
}
