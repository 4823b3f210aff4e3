import { queueNotice } from '../../identity/notices/account-notices.ts';
import { mailFounders } from '../../identity/notices/mail-founders.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Feature } from '../../platform/feature.ts';
import { personalDataOf } from '../../platform/feature.ts';
import type { Mail, Recipient } from '../../platform/mail/mail.ts';
import { type Account, fullName } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { wordsIn } from '../../platform/words/words.ts';
import { beginClosing, eraseAccount } from './erase-account.ts';

export async function closeAccount(transaction: Database, features: Feature[], act: Act<Account>): Promise<void> {
  const { actor, site, now } = act;
  const account = await beginClosing(transaction, features, actor, now);
  const hadColleagues = account.companyId !== actor.companyId;
  for (const data of personalDataOf(features)) await data.leave?.(transaction, { ...act, actor: account });

  const { keepsName } = await eraseAccount(transaction, features, account, act);
  const closing = keepsName ? 'closedWithRecords' : 'closed';
  await queueNotice(transaction, { event: hadColleagues ? 'closedAsMember' : closing, account }, act);

  const news = { site, now, cause: account, about: [account.id] };
  await mailFounders(transaction, news, (founder) => clientLeftMail(founder, account, hadColleagues));
}

function clientLeftMail({ address, language }: Recipient, client: Account, hadColleagues: boolean): Mail {
  const t = wordsIn(language);
  const paragraphs = [t(hadColleagues ? 'clientLeft.memberText' : 'clientLeft.text', { name: fullName(client) })];
  // The subject outlives the body, so the name stays out of it.
  const subject = t('clientLeft.subject');
  return { to: address, subject, body: { language, heading: subject, paragraphs } };
}
