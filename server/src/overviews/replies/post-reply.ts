import type { HeldFile } from '@brace/contract';
import { anybody, replierOf } from '../../identity/writes/callers.ts';
import type { Database } from '../../platform/database/open-database.ts';
import { conversationKindOf } from '../../platform/feature.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Act } from '../../platform/records/act.ts';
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
    const refused = await receiveFiles(incoming, reply.files);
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
  const mailed = { recordId, side, address, message, attachments };

  await withOriginal(reading, refused.length > 0 ? reply.source : undefined, (original) => {
    const caller = accountId ? replierOf({ ...token, accountId }) : anybody;
    const uploads = [...attachments, ...(original ? [original] : [])];

    return writeOnce<Act['actor']>(
      reading,
      { key, isPosted: true },
      { ...caller, uploads },
      async (transaction, act) => {
        if (act.actor) await kind.post(transaction, mailed, { ...act, actor: act.actor }, dependencies);
        else await kind.postAsGuest?.(transaction, mailed, act);

        await noteAnswered(transaction, token.mailId, act.now);
        if (refused.length > 0)
          await recordHeldReply(transaction, reply, { reason: 'filesLeftOut', refused, original }, act);
      },
    );
  });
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
