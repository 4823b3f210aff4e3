import { addressKey } from '../../platform/text/address-key.ts';
import { hashToken } from '../../platform/text/secret-token.ts';
import { readHead } from './mail-head.ts';
import type { ListedMail } from './mailbox.ts';
import { takeBounce } from './take-bounce.ts';
import { takeReply } from './take-reply.ts';
import type { Reading } from './taken-mails.ts';

/** Takes a reply to our mail, or a bounce of it, and passes over all else. It is safe to repeat. */
export async function sortMail(reading: Reading, listed: ListedMail): Promise<void> {
  // Headers that cannot be parsed show no token.
  const head = await readHead(listed.headers).catch(() => undefined);
  if (!head || head.isOurOwn) return;

  const token = head.token && (await findToken(reading, head.token));
  const isFromRecipient = token && addressKey(token.address) === addressKey(head.sender);
  const isPersonal = !head.isAutomatic && (isFromRecipient || !head.isGenerated);

  // A person may well write from postmaster@.
  if (head.isDeliveryReport && !isFromRecipient) await takeBounce(reading, listed, head);
  else if (token && isPersonal) await takeReply(reading, { ...listed, head, token });
}

function findToken({ dependencies: { database } }: Reading, token: string) {
  return database.selectFrom('replyTokens').selectAll().where('tokenHash', '=', hashToken(token)).executeTakeFirst();
}
