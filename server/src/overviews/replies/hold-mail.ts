import { type HeldFile, type HoldReason, messageMaxLength, projectFileRules } from '@brace/contract';
import { mailFounders, officeButton } from '../../identity/notices/mail-founders.ts';
import { anybody } from '../../identity/writes/callers.ts';
import type { Database } from '../../platform/database/open-database.ts';
import { countMail } from '../../platform/mail/recipient-cap.ts';
import type { Act } from '../../platform/records/act.ts';
import { insertHeldMail } from '../../platform/replies/held-mails.ts';
import type { HeldMailRow } from '../../platform/replies/reply-rows.ts';
import { IncomingFiles, type Upload } from '../../platform/uploads/incoming-files.ts';
import { megabyte } from '../../platform/uploads/quota.ts';
import type { ArrivedReply } from './arrived-reply.ts';
import { heldMailAddress, heldMailPage } from './held-mail-inbox.ts';
import { problemWith } from './reply-files.ts';
import { storableText } from './storable-text.ts';
import { type Reading, writeOnce } from './taken-mails.ts';
import { wordsIn } from './words.ts';

// Whoever has had one of our mails can send any number that are held.
const allOriginalsBytes = 500 * megabyte;
const noticeCap = { kind: 'heldMail', perDay: 20 };
const mostListedFiles = 50;

export function holdReply(reading: Reading, reply: ArrivedReply, reason: HoldReason, refused: HeldFile[] = []) {
  return withOriginal(reading, reply.source, (original) => {
    const caller = { ...anybody, uploads: original ? [original] : [] };
    return writeOnce(reading, { key: reply.key, isPosted: false }, caller, (transaction, act) =>
      recordHeldReply(transaction, reply, { reason, refused, original }, act),
    );
  });
}

/** Gives `use` the mail as an upload, if there is room. The mailbox keeps the mail either way. */
export async function withOriginal(
  { dependencies: { database, settings } }: Reading,
  source: Buffer | undefined,
  use: (original?: Upload) => Promise<void>,
): Promise<void> {
  if (!source) return use();
  const { bytes } = await database
    .selectFrom('heldOriginals')
    .select(({ fn }) => fn.sum<number | null>('size').as('bytes'))
    .executeTakeFirstOrThrow();

  const incoming = new IncomingFiles(settings.dataDir, projectFileRules);
  try {
    if ((bytes ?? 0) + source.length <= allOriginalsBytes)
      await problemWith(incoming, { name: 'original.eml', content: source });
    await use(incoming.accepted[0]);
  } finally {
    await incoming.discard();
  }
}

export async function recordHeldReply(
  transaction: Database,
  { head: { sender, subject }, token, message, files }: ArrivedReply,
  { reason, refused, original }: { reason: HoldReason; refused: HeldFile[]; original?: Upload },
  act: Act,
): Promise<void> {
  const { kind, recordId, accountId, address: recipient } = token;
  const listed =
    refused.length > 0 || reason === 'textLeftOut' ? refused : files.map(({ name }) => ({ name, problem: '' }));
  const held = {
    reason,
    kind,
    recordId,
    accountId,
    sender,
    recipient,
    subject,
    message: storableText(message.slice(0, messageMaxLength)),
    files: JSON.stringify(listed.slice(0, mostListedFiles)),
  };
  const heldId = await insertHeldMail(transaction, held, act);

  if (original) {
    const { id, name, size } = original;
    await transaction.insertInto('heldOriginals').values({ id, heldId, name, size }).execute();
  }
  // It may well be an out-of-office answer, which must cause no mail.
  if (reason !== 'automatic') await tellFounders(transaction, { ...held, id: heldId }, act);
}

/** A founder who works from their mailbox would not know. The notice quotes nothing, and cannot be answered. */
async function tellFounders(
  transaction: Database,
  held: Pick<HeldMailRow, 'id' | 'reason'> & { recordId: string },
  act: Act,
) {
  const { site, now } = act;
  if ((await countMail(transaction, noticeCap, '', now)).left < 0) return;
  const page = (await act.hasLivePage(heldMailPage)) ? heldMailAddress(held.id) : '/office';

  await mailFounders(transaction, { site, now, cause: 'agency', about: [held.recordId] }, ({ address, language }) => {
    const t = wordsIn(language);
    const heading = t('held.noticeHeading');
    const paragraphs = [t('held.noticeText', { reason: t(`held.reasons.${held.reason}`) })];
    return {
      to: address,
      subject: heading,
      body: { language, heading, paragraphs, button: officeButton(page, language) },
    };
  });
}
