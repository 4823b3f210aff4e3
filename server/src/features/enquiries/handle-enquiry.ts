import { randomUUID } from 'node:crypto';
import type { EnquiryChange, StaffEnquiry, StaffText } from '@brace/contract';
import type { Selectable } from 'kysely';
import { eraseTraces } from '../../platform/audit/erase-traces.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Tables } from '../../platform/database/tables.ts';
import { conversationOf } from '../../platform/mail/conversation.ts';
import { mailIdsAbout, queueMailAbout } from '../../platform/mail/mail-topics.ts';
import { type Account, fullName } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { nextPosition } from '../../platform/records/positions.ts';
import type { Side } from '../../platform/records/side.ts';
import { nextVersion, refuseIfChanged, sameVersion } from '../../platform/records/versions.ts';
import { eraseRepliesTo } from '../../platform/replies/held-mails.ts';
import type { Attachment } from '../../platform/uploads/stored-uploads.ts';
import { auditEnquiry, enquiryActions, recordEnquiryChange } from './enquiry-audit.ts';
import { addFiles, filesOf } from './enquiry-files.ts';
import { replyMail } from './enquiry-mails.ts';
import { enquirySearchText, noSuchEnquiry } from './enquiry-queries.ts';
import { readReplies } from './reply-delivery.ts';

type EnquiryRow = Selectable<Tables['enquiries']>;

const actions: Record<StaffEnquiry['status'], keyof typeof enquiryActions> = {
  open: 'enquiryReopened',
  answered: 'enquiryAnswered',
  closed: 'enquiryClosed',
};

interface Answer {
  message: string;
  attachments?: Attachment[];
  version?: number;
  /** It was written before the enquirer's latest message, so the enquiry goes on waiting. */
  isOvertaken?: boolean;
}

export async function answerEnquiry(
  transaction: Database,
  id: string,
  { message, attachments = [], version, isOvertaken }: Answer,
  act: Act<Account>,
): Promise<void> {
  const enquiry = await lockEnquiry(transaction, id);
  refuseIfChanged(enquiry, version);

  const reply = { author: 'staff', authorName: fullName(act.actor), message, attachments } as const;
  const replyId = await addReply(transaction, id, reply, act.now);
  await mailReply(transaction, enquiry, { ...reply, id: replyId }, act);
  await setStatus(transaction, id, isOvertaken && enquiry.status === 'open' ? 'open' : 'answered');
  await auditEnquiry(transaction, enquiry, { action: 'enquiryAnswered' }, act);
}

/** By either side, with the enquiry locked. Gives the reply's id. */
export async function addReply(
  transaction: Database,
  subjectId: string,
  { attachments, ...reply }: { author: Side; authorName: string; message: string; attachments: Attachment[] },
  now: Date,
): Promise<string> {
  const replyId = randomUUID();
  const position = await nextPosition(transaction, 'enquiryReplies', { subjectId });
  await transaction
    .insertInto('enquiryReplies')
    .values({ ...reply, id: replyId, subjectId, position, createdAt: now.toISOString() })
    .execute();
  await addFiles(transaction, replyId, attachments);
  return replyId;
}

/** For an answer that is no reply, such as an offer. */
export async function markAnswered(transaction: Database, id: string, act: Act): Promise<void> {
  const enquiry = await lockEnquiry(transaction, id);
  if (enquiry.status === 'open') await changeStatus(transaction, enquiry, 'answered', act);
}

export async function changeEnquiry(
  transaction: Database,
  id: string,
  { status, email, version }: EnquiryChange,
  act: Act,
): Promise<void> {
  const enquiry = await lockEnquiry(transaction, id);
  refuseIfChanged(enquiry, version);
  if (email && email !== enquiry.email) await correctAddress(transaction, enquiry, email, act);
  if (status && status !== enquiry.status) await changeStatus(transaction, enquiry, status, act);
}

export async function deleteEnquiry(transaction: Database, id: string, act: Act): Promise<void> {
  const enquiry = await lockEnquiry(transaction, id);
  const instants = [enquiry, ...(await readReplies(transaction, id))].map(({ createdAt }) => createdAt);
  await act.discardUploads((await filesOf(transaction, id)).map((file) => file.id));
  await eraseRepliesTo(transaction, [id], act);
  await transaction.deleteFrom('enquiries').where('id', '=', id).execute();

  await eraseTraces(transaction, enquiryActions, id, { address: enquiry.email, name: fullName(enquiry), instants });
  await recordEnquiryChange(transaction, { action: 'enquiryDeleted', subjectId: id }, act);
}

async function correctAddress(transaction: Database, enquiry: EnquiryRow, email: string, act: Act): Promise<void> {
  const { id } = enquiry;
  const corrected = { ...enquiry, email };
  await transaction
    .updateTable('enquiries')
    .set({ email, searchText: enquirySearchText(corrected), version: nextVersion })
    .where('id', '=', id)
    .execute();

  const undelivered = (await readReplies(transaction, id)).filter(({ delivery }) => delivery !== 'sent');
  const unsent = transaction.deleteFrom('outbox').where('status', '!=', 'sent');
  // The acknowledgement too, which a reply has overtaken or which would come late.
  await unsent.where('recipient', '=', enquiry.email).where('id', 'in', mailIdsAbout(transaction, id)).execute();
  for (const reply of undelivered) {
    await unsent.where('id', '=', reply.mailId ?? '').execute();
    await mailReply(transaction, corrected, reply, act);
  }
  await auditEnquiry(transaction, enquiry, { action: 'enquiryEmailCorrected', from: enquiry.email, to: email }, act);
}

async function mailReply(
  transaction: Database,
  { id, email: address, language }: EnquiryRow,
  reply: Omit<StaffText, 'createdAt'> & { attachments: Attachment[] },
  act: Act,
): Promise<void> {
  const attachments = reply.attachments.map((file) => ({ id: file.id, name: file.name }));
  const mailId = await queueMailAbout(transaction, replyMail({ address, language }, { ...reply, attachments }, act), {
    about: [id],
    conversation: conversationOf('enquiry', id, act),
    replier: { side: 'client' },
    now: act.now,
  });
  await transaction
    .updateTable('enquiryReplies')
    .set({ mailId, givenUpAfter: null })
    .where('id', '=', reply.id)
    .execute();
}

export function lockEnquiry(transaction: Database, id: string): Promise<EnquiryRow> {
  return transaction
    .updateTable('enquiries')
    .set(sameVersion)
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow(noSuchEnquiry);
}

async function setStatus(transaction: Database, id: string, status: StaffEnquiry['status']): Promise<void> {
  await transaction.updateTable('enquiries').set({ status, version: nextVersion }).where('id', '=', id).execute();
}

async function changeStatus(transaction: Database, enquiry: EnquiryRow, status: StaffEnquiry['status'], act: Act) {
  await setStatus(transaction, enquiry.id, status);
  await auditEnquiry(transaction, enquiry, { action: actions[status] }, act);
}
