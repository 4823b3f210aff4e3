import { queueNotice } from '../../identity/notices/account-notices.ts';
import { mailFounders } from '../../identity/notices/mail-founders.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Feature } from '../../platform/feature.ts';
import type { Mail, Recipient } from '../../platform/mail/mail.ts';
import { type Account, fullName } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { wordsIn } from '../../platform/words/words.ts';
import { beginClosing, eraseAccount, personalDataOf } from './erase-account.ts';

export async function closeAccount(transaction: Database, features: Feature[], act: Act<Account>): Promise<void> {
  const { actor: account, site, now } = act;
  await beginClosing(transaction, features, account);
  for (const data of personalDataOf(features)) await data.leave?.(transaction, act);
  const { keepsName } = await eraseAccount(transaction, features, account, act);

  const event = keepsName ? 'closedWithRecords' : 'closed';
  await queueNotice(transaction, { event, account }, act);
  const news = { site, now, cause: account, about: [account.id] };
  await mailFounders(transaction, news, (founder) => clientLeftMail(founder, account));
}

function clientLeftMail({ address, language }: Recipient, client: Account): Mail {
  const t = wordsIn(language);
  const paragraphs = [t('clientLeft.text', { name: fullName(client) })];
  // The subject outlives the body, so the name stays out of it.
  const subject = t('clientLeft.subject');
  return { to: address, subject, body: { language, heading: subject, paragraphs } };
}
