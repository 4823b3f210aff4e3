import { lockCalendar } from '../../features/meetings/availability.ts';
import type { Occasion } from '../../features/meetings/booking.ts';
import { cancelMeeting } from '../../features/meetings/booking.ts';
import { upcomingMeetingsOf } from '../../features/meetings/meeting-queries.ts';
import { cancelOrder } from '../../features/orders/cancel-order.ts';
import { listOrders } from '../../features/orders/order-queries.ts';
import { queueNotice } from '../../identity/notices/account-notices.ts';
import { mailFounders } from '../../identity/notices/mail-founders.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Mail, Recipient } from '../../platform/mail/mail.ts';
import type { Account } from '../../platform/records/account.ts';
import { fullName } from '../../platform/records/account.ts';
import { wordsIn } from '../../platform/words/words.ts';
import { eraseAccount, refuseIfWorkInProgress } from './erase-account.ts';

/** Gives the ids of the account's uploads, to remove once the transaction has committed. */
export async function closeAccount(transaction: Database, account: Account, occasion: Occasion): Promise<string[]> {
  const { site, now } = occasion;
  await lockCalendar(transaction);
  await refuseIfWorkInProgress(transaction, account.id);
  await cancelCommitments(transaction, { ...occasion, client: account, isLeaving: true });
  const { uploadIds, keepsOrders } = await eraseAccount(transaction, account, now);

  const event = keepsOrders ? 'closedWithRecords' : 'closed';
  await queueNotice(transaction, { event, account, agency: site.name }, now);
  const news = { site, now, cause: account, about: [account.id] };
  await mailFounders(transaction, news, (founder) => clientLeftMail(founder, account));
  return uploadIds;
}

async function cancelCommitments(transaction: Database, occasion: Occasion & { client: Account }): Promise<void> {
  // Newest first, so each support order is cancelled before its website would take it along.
  const orders = await listOrders(transaction, occasion.client.id, {});
  for (const order of orders.filter(({ status }) => status === 'pending')) {
    await cancelOrder(transaction, order, occasion);
  }
  for (const meeting of await upcomingMeetingsOf(transaction, occasion.client.id, occasion.now).execute()) {
    await cancelMeeting(transaction, meeting, occasion);
  }
}

function clientLeftMail({ address, language }: Recipient, client: Account): Mail {
  const t = wordsIn(language);
  const paragraphs = [t('clientLeft.text', { name: fullName(client) })];
  // The subject outlives the body, so the name stays out of it.
  const subject = t('clientLeft.subject');
  return { to: address, subject, body: { language, heading: subject, paragraphs } };
}
