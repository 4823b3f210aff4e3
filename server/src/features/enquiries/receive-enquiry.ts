import { randomUUID } from 'node:crypto';
import { mailFounders } from '../../identity/notices/mail-founders.ts';
import type { Database } from '../../platform/database/open-database.ts';
import { conversationOf } from '../../platform/mail/conversation.ts';
import { queueMailAbout } from '../../platform/mail/mail-topics.ts';
import { isWithinCap } from '../../platform/mail/recipient-cap.ts';
import type { Act } from '../../platform/records/act.ts';
import { acknowledgementMail, enquiryMail, type ReceivedEnquiry } from './enquiry-mails.ts';
import { enquirySearchText } from './enquiry-queries.ts';

const acknowledgementCap = { kind: 'enquiry', perDay: 3 };

export async function receiveEnquiry(
  transaction: Database,
  enquiry: ReceivedEnquiry,
  act: Act,
): Promise<{ id: string }> {
  const { site, now, readsReplies } = act;
  const id = randomUUID();
  await transaction
    .insertInto('enquiries')
    .values({
      ...enquiry,
      id,
      budget: enquiry.budget || null,
      status: 'open',
      searchText: enquirySearchText(enquiry),
      waitingSince: now.toISOString(),
      createdAt: now.toISOString(),
    })
    .execute();

  const topic = { about: [id], conversation: conversationOf('enquiry', id, act), now };
  await mailFounders(transaction, { ...topic, site, cause: 'visitor' }, (founder) =>
    enquiryMail(founder, { ...enquiry, id }, readsReplies),
  );

  if (await isWithinCap(transaction, acknowledgementCap, enquiry.email, now)) {
    const sender = { address: enquiry.email, language: enquiry.language };
    await queueMailAbout(transaction, acknowledgementMail(sender, act), { ...topic, replier: { side: 'client' } });
  }
  return { id };
}
