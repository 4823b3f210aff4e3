import { addressInLanguage, defaultLanguage, type Language } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import type { Mail, MailBody, Recipient } from '../../platform/mail/mail.ts';
import { queueMailAbout, type Topic } from '../../platform/mail/mail-topics.ts';
import { countMail, type MailCap } from '../../platform/mail/recipient-cap.ts';
import type { Account } from '../../platform/records/account.ts';
import type { SiteConfig } from '../../platform/settings/site-config.ts';
import { addressKey } from '../../platform/text/address-key.ts';
import { wordsIn } from '../../platform/words/words.ts';

const caps = {
  confirmed: { kind: 'aboutAccount', perDay: 50 },
  unconfirmed: { kind: 'aboutUnconfirmed', perDay: 10 },
  // Accounts and addresses cost nothing, so those who have proved nothing also share a count.
  allUnconfirmed: { kind: 'aboutAllUnconfirmed', perDay: 500 },
  allVisitors: { kind: 'aboutAllVisitors', perDay: 200 },
};

interface Founder extends Recipient {
  /** Set if the address is that of a founder's own account. Only then can its mail be answered. */
  accountId?: string;
}

interface News extends Omit<Topic, 'replier'> {
  site: SiteConfig;
  /** Whose doing it is. */
  cause: Account | 'visitor' | 'agency';
}

/** Queues a mail for each address that is told of what happens on the site. Past a cap, only the office shows it. */
export async function mailFounders(
  transaction: Database,
  news: News,
  mailFor: (founder: Recipient) => Mail,
): Promise<void> {
  const left = await countNews(transaction, news);
  if (left < 0) return;

  for (const { accountId, ...founder } of await founderRecipients(transaction, news.site)) {
    const mail = mailFor(founder);
    if (left === 0) mail.body.paragraphs.push(wordsIn(founder.language)('office.lastMail'));
    await queueMailAbout(transaction, mail, { ...news, replier: accountId ? { side: 'staff', accountId } : undefined });
  }
}

/** Gives how many more may follow today. */
async function countNews(transaction: Database, { cause, now }: News): Promise<number> {
  const count = async (cap: MailCap, key = '') => (await countMail(transaction, cap, key, now)).left;

  if (cause === 'agency') return Number.POSITIVE_INFINITY;
  if (cause === 'visitor') return count(caps.allVisitors);
  if (!cause.unconfirmedSince) return count(caps.confirmed, cause.id);

  const left = await count(caps.unconfirmed, cause.id);
  return left < 0 ? left : Math.min(left, await count(caps.allUnconfirmed));
}

export function founderAddresses({ notifyEmails, email }: SiteConfig): string[] {
  return notifyEmails.length > 0 ? notifyEmails : [email];
}

async function founderRecipients(database: Database, site: SiteConfig): Promise<Founder[]> {
  const byKey = new Map(founderAddresses(site).map((address) => [addressKey(address), address]));

  // Only staff, since anybody can register under a founder's address.
  const accounts = await database
    .selectFrom('users')
    .select(['id', 'email', 'language'])
    .where('role', '=', 'staff')
    .execute();

  return [...byKey].map(([key, address]) => {
    const account = accounts.find(({ email }) => addressKey(email) === key);
    return { address, language: account?.language ?? defaultLanguage, accountId: account?.id };
  });
}

/** For a founder's mail. */
export function officeButton(path: '/office' | `/office/${string}`, language: Language): MailBody['button'] {
  return { label: wordsIn(language)('office.open'), path: addressInLanguage(path, language) };
}
