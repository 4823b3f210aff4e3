import type { Language, Registration } from '@brace/contract';
import type { Dependencies } from '../../platform/dependencies.ts';
import { insertAccount } from '../accounts/accounts.ts';
import { canConfirm } from '../accounts/is-confirmed.ts';
import { hashPassword } from '../accounts/passwords.ts';
import { mailConfirmationLink } from '../confirmation/confirm-address.ts';
import { anybody } from '../writes/callers.ts';
import { writer } from '../writes/write.ts';

/** The account works at once. Nothing waits for the link but the mail that the account may cause. */
export async function register(dependencies: Dependencies, details: Registration & { language: Language }) {
  const write = writer(dependencies);
  const passwordHash = await hashPassword(details.password);
  const needsLink = await canConfirm(dependencies);

  await write(anybody, async (transaction, act) => {
    const unconfirmedSince = needsLink ? act.now.toISOString() : null;
    const newcomer = { ...details, passwordHash, role: 'client', unconfirmedSince } as const;
    const account = await insertAccount(transaction, newcomer, act.now);
    if (needsLink) await mailConfirmationLink(transaction, account, act);
  });
}
