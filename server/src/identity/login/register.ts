import type { Language, Registration } from '@brace/contract';
import type { Dependencies } from '../../platform/dependencies.ts';
import { insertAccount } from '../accounts/accounts.ts';
import { canConfirm } from '../accounts/is-confirmed.ts';
import { hashPassword } from '../accounts/passwords.ts';
import { mailConfirmationLink } from '../confirmation/confirm-address.ts';

/** The account works at once. Nothing waits for the link but the mail that the account may cause. */
export async function register(dependencies: Dependencies, details: Registration & { language: Language }) {
  const { settings, appSecret, database, clock, mailSender } = dependencies;
  const passwordHash = await hashPassword(details.password);
  const now = clock();
  const unconfirmedSince = (await canConfirm(dependencies)) ? now.toISOString() : null;

  await database.transaction().execute(async (transaction) => {
    const account = await insertAccount(
      transaction,
      { ...details, passwordHash, role: 'client', unconfirmedSince },
      now,
    );
    if (unconfirmedSince)
      await mailConfirmationLink(transaction, account, { appSecret, agency: settings.site.name, now });
  });
  mailSender.wake();
}
