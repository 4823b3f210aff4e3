import type { Dependencies } from '../../platform/dependencies.ts';
import type { Account } from '../../platform/records/account.ts';

export const confirmPath = '/confirm-email';

type Needs = Pick<Dependencies, 'database' | 'hasLivePage'>;

/** Older packages have no page for the link. */
export function canConfirm({ database, hasLivePage }: Needs): Promise<boolean> {
  return hasLivePage(database, confirmPath);
}

/** While nobody can confirm an address, all count as confirmed. */
export async function isConfirmed(needs: Needs, account: Pick<Account, 'unconfirmedSince'>) {
  return account.unconfirmedSince === null || !(await canConfirm(needs));
}
