import type { BotCheckAction } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import type { Dependencies } from '../../platform/dependencies.ts';
import { isRepeat, runOnce } from '../../platform/records/idempotency.ts';
import { addressDigest } from '../../platform/text/address-key.ts';

interface VisitorRequest {
  headers: { 'idempotency-key'?: string };
  body: { email: string; recaptchaToken: string; language?: string };
}

/** `runOnce` for a call that needs no account, behind the bot check. */
export async function createForVisitor<Answer>(
  { database, botCheck, clock }: Dependencies,
  action: BotCheckAction,
  { headers, body }: VisitorRequest,
  create: (transaction: Database, now: Date) => Promise<Answer>,
): Promise<Answer> {
  // A retry may come with another token, and in another language.
  const { recaptchaToken, language: _language, ...fields } = body;
  const now = clock();
  const call = { scope: `${action} ${addressDigest(body.email)}`, key: headers['idempotency-key'], body: fields, now };

  await botCheck.verify(recaptchaToken, action).catch(async (error) => {
    // It may also come with the token that the first request spent. A repeat creates nothing, so it may pass.
    if (!(await isRepeat(database, call))) throw error;
  });
  return database.transaction().execute((transaction) => runOnce(transaction, call, () => create(transaction, now)));
}
