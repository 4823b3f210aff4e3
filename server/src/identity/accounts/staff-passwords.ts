import { fieldRefusal } from '../../platform/http/api-error.ts';
import type { Account } from '../../platform/records/account.ts';

// On zxcvbn's scale from 0 to 4: at least a hundred million guesses.
const lowestScore = 3;

/**
 * A plain list would miss `P@ssw0rd2027!`, which is how a common password meets the rules for characters.
 * Clients are held to those rules alone, as the specification wants.
 */
export async function refuseCommonPassword(account: Account, password: string, agency: string): Promise<void> {
  if (account.role !== 'staff') return;

  // Only now, since the word lists take memory and are rarely needed.
  const [{ ZxcvbnFactory }, { adjacencyGraphs, dictionary }] = await Promise.all([
    import('@zxcvbn-ts/core'),
    import('@zxcvbn-ts/language-common'),
  ]);
  const names = [agency, account.firstName, account.lastName, account.username, account.email];
  const ownWords = names.flatMap((name) => [name, name.replaceAll(' ', ''), ...name.split(/[^\p{L}\p{N}]+/u)]);
  const estimator = new ZxcvbnFactory({ dictionary, graphs: adjacencyGraphs, maxLength: 40 });

  if (estimator.check(password, ownWords).score < lowestScore) throw fieldRefusal('newPassword', 'passwordTooCommon');
}
