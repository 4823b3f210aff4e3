import { lockCalendar } from '../../features/meetings/availability.ts';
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
import type { Act } from '../../platform/records/act.ts';
import { wordsIn } from '../../platform/words/words.ts';
import { eraseAccount, refuseIfWorkInProgress } from './erase-account.ts';

export async function closeAccount(transaction: Database, act: Act<Account>): Promise<void> {
  const { actor: account, site, now } = act;
  await lockCalendar(transaction);
  await refuseIfWorkInProgress(transaction, account.id);
  await cancelCommitments(transaction, act);
  const { keepsOrders } = await eraseAccount(transaction, account, act);

  const event = keepsOrders ? 'closedWithRecords' : 'closed';
  await queueNotice(transaction, { event, account }, act);
  const news = { site, now, cause: account, about: [account.id] };
  await mailFounders(transaction, news, (founder) => clientLeftMail(founder, account));
}

async function cancelCommitments(transaction: Database, act: Act<Account>): Promise<void> {
  // Newest first, so each support order is cancelled before its website would take it along.
  const orders = await listOrders(transaction, act.actor.id, {});
  for (const order of orders.filter(({ status }) => status === 'pending')) {
    await cancelOrder(transaction, order, act, { isLeaving: true });
  }
  for (const meeting of await upcomingMeetingsOf(transaction, act.actor.id, act.now).execute()) {
    await cancelMeeting(transaction, meeting, act, { isLeaving: true });
  }
}

function clientLeftMail({ address, language }: Recipient, client: Account): Mail {
  const t = wordsIn(language);
  const paragraphs = [t('clientLeft.text', { name: fullName(client) })];
  // The subject outlives the body, so the name stays out of it.
  const subject = t('clientLeft.subject');
  return { to: address, subject, body: { language, heading: subject, paragraphs } };
}
