import type { HeldFile, HoldReason } from '@brace/contract';
import { anybody, replierOf } from '../../identity/writes/callers.ts';
import type { Caller } from '../../identity/writes/write.ts';
import type { Database } from '../../platform/database/open-database.ts';
import { conversationKindOf } from '../../platform/feature.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Act } from '../../platform/records/act.ts';
import { instantAfter } from '../../platform/time/clock.ts';
import { IncomingFiles, type Upload } from '../../platform/uploads/incoming-files.ts';
import type { ArrivedReply } from './arrived-reply.ts';
import { holdReply, recordHeldReply, withOriginal } from './hold-mail.ts';
import { receiveFiles } from './reply-files.ts';
import { type Reading, writeOnce } from './taken-mails.ts';

/**
 * A form refuses a message for one bad file, and its sender tries again. The sender of a mail has gone, so the text
 * is posted with the files that pass, and the founders are shown the rest. Throws if the sender may not write there.
 */
export async function postReply(reading: Reading, reply: ArrivedReply): Promise<void> {
  const incoming = new IncomingFiles(reading.dependencies.settings.dataDir, kindOf(reading, reply).fileRules);
  try {
    const refused = await receiveFiles(incoming, reply);
    await postWith(reading, reply, incoming.accepted, refused).catch((error) => {
      if (!(error instanceof ApiError && error.code === 'quotaExceeded')) throw error;
      const overQuota = incoming.accepted.map(({ name }) => ({ name, problem: error.code }));
      return postWith(reading, reply, [], [...refused, ...overQuota]);
    });
  } finally {
    await incoming.discard();
  }
}

async function postWith(reading: Reading, reply: ArrivedReply, attachments: Upload[], refused: HeldFile[]) {
  const { dependencies } = reading;
  const { key, token } = reply;
  const { accountId, recordId, side, address } = token;
  const message = reply.message || attachments.map(({ name }) => name).join(', ');
  if (message === '') return holdReply(reading, reply, 'empty', refused);

  const kind = kindOf(reading, reply);
  const gap = gapIn(reply, refused);

  async function post(transaction: Database, act: Act, original?: Upload): Promise<void> {
    const isOvertaken = side === 'staff' && (await wasWrittenBeforeLaterMail(transaction, reply));
    const mailed = { recordId, side, address, message, attachments, isOvertaken };
    if (act.actor) await kind.post(transaction, mailed, { ...act, actor: act.actor }, dependencies);
    else await kind.postAsGuest?.(transaction, mailed, act);

    await noteAnswered(transaction, token.mailId, act.now);
    if (gap) await recordHeldReply(transaction, { ...reply, message }, { reason: gap, refused, original }, act);
  }

  await withOriginal(reading, gap && reply.source, (original) => {
    const sender: Caller<Act['actor']> = accountId ? replierOf({ ...token, accountId }) : anybody;
    const caller = { ...sender, uploads: original ? [...attachments, original] : attachments };
    return writeOnce(reading, { key, isPosted: true }, caller, (transaction, act) => post(transaction, act, original));
  });
}

function gapIn({ hasTextInQuotation }: ArrivedReply, refused: HeldFile[]): HoldReason | undefined {
  if (hasTextInQuotation) return 'textLeftOut';
  return refused.length > 0 ? 'filesLeftOut' : undefined;
}

/** It may have been on its way, or have waited in a mailbox that could not be read. */
async function wasWrittenBeforeLaterMail(database: Database, { head, token }: ArrivedReply): Promise<boolean> {
  if (!head.writtenAt) return false;
  const answered = database.selectFrom('outbox as answered').select('createdAt').where('id', '=', token.mailId);

  const later = await database
    .selectFrom('replyTokens')
    .innerJoin('outbox', 'outbox.id', 'replyTokens.mailId')
    .select('mailId')
    .where((where) => where.and({ recordId: token.recordId, address: token.address }))
    .where('createdAt', '>', answered)
    // A mail's date has whole seconds.
    .where('createdAt', '>', instantAfter(head.writtenAt, 1000))
    .executeTakeFirst();
  return later !== undefined;
}

function kindOf({ dependencies }: Reading, { token }: ArrivedReply) {
  const kind = conversationKindOf(dependencies.features, token.kind);
  if (!kind) throw new Error(`No feature takes replies of the kind ${token.kind}`);
  return kind;
}

async function noteAnswered(transaction: Database, mailId: string, now: Date): Promise<void> {
  await transaction
    .updateTable('replyTokens')
    .set({ answeredAt: now.toISOString() })
    .where('mailId', '=', mailId)
    .execute();
}
