import { simpleParser } from 'mailparser';
import { anybody } from '../../identity/writes/callers.ts';
import type { Database } from '../../platform/database/open-database.ts';
import { mailIdsIn, tokensIn } from '../../platform/mail/reply-marks.ts';
import { insertHeldMail } from '../../platform/replies/held-mails.ts';
import { hashToken } from '../../platform/text/secret-token.ts';
import type { MailHead } from './mail-head.ts';
import type { ListedMail } from './mailbox.ts';
import { plainParsing } from './reply-content.ts';
import { storableText } from './storable-text.ts';
import { mailKey, type Reading, writeOnce } from './taken-mails.ts';

// The report and the headers of the returned mail come first, and its attachments last.
const readBytes = 256 * 1024;
const mostIds = 20;

/** No copy is kept: a bounce returns our own mail, which may hold a code or a link that opens an account. */
export async function takeBounce(reading: Reading, { uid, headers }: ListedMail, head: MailHead): Promise<void> {
  const { database, features } = reading.dependencies;
  const report = await textOfReport(await reading.mailbox.download(uid, readBytes));
  const mail = await findReturnedMail(database, `${headers}\n${report}`);
  // The returned mail follows, and its text must not be taken for the server's.
  const [serversWords = ''] = report.split(/^message-id:/im);
  if (!mail || !tellsOfFailure(serversWords, head)) return;

  const { id, accountId, recipient, subject, kind, recordId } = mail;
  const detail = reasonIn(serversWords);
  await writeOnce(reading, { key: mailKey('bounce', id), isPosted: false }, anybody, async (transaction, act) => {
    const about = { kind, recordId, accountId, recipient, subject, bouncedMailId: id };
    await insertHeldMail(transaction, { ...about, reason: 'bounced', sender: head.sender, detail }, act);
    for (const feature of features) await feature.onMailUndelivered?.(transaction, { id, lastError: detail });
  });
}

/** The explanation, the status and the returned mail, whichever of them are parts of their own. */
async function textOfReport(source: Buffer | undefined): Promise<string> {
  const report = source && (await simpleParser(source, plainParsing).catch(() => undefined));
  return [report?.text ?? '', ...(report?.attachments ?? []).map(({ content }) => content)].join('\n');
}

/** By its Message-ID or, where the mail service has replaced that, by its token. */
async function findReturnedMail(database: Database, text: string) {
  const ids = mailIdsIn(text).slice(0, mostIds);
  const tokenHashes = tokensIn(text).slice(0, mostIds).map(hashToken);

  const named = await database
    .selectFrom('outbox')
    .leftJoin('replyTokens', 'replyTokens.mailId', 'outbox.id')
    .select(['outbox.id', 'outbox.accountId', 'recipient', 'subject', 'kind', 'recordId'])
    // PostgreSQL takes no empty list.
    .where((where) => where('outbox.id', 'in', ['', ...ids]).or('tokenHash', 'in', ['', ...tokenHashes]))
    .execute();

  // A founder's forward of our mail may bounce too. That names our mail, but another recipient.
  const failed = text
    .match(/^(final-recipient|original-recipient|x-failed-recipients):.*/gim)
    ?.join()
    .toLowerCase();
  return (
    named.find(({ recipient }) => failed?.includes(recipient.toLowerCase()) ?? true) ??
    named.find(({ id }) => isReturned(id, text))
  );
}

function isReturned(mailId: string, text: string): boolean {
  return new RegExp(`^message-id:\\s*<${mailId}`, 'im').test(text);
}

/** A server also reports that a mail is late, or has arrived. */
function tellsOfFailure(report: string, { subject }: MailHead): boolean {
  const actions = report.match(/^action:\s*\w+/gim);
  return actions ? actions.some((action) => /failed/i.test(action)) : !/delay|warning/i.test(subject);
}

function reasonIn(report: string): string {
  const reason =
    /^diagnostic-code:\s*(?:[\w-]+;)?(.*(?:\r?\n[ \t].*)*)/im.exec(report) ??
    /\b(5\d\d[ -].*)/.exec(report) ??
    /^status:(.*)/im.exec(report);
  return storableText(reason?.[1]?.replace(/\s+/g, ' ').trim().slice(0, 500) ?? '');
}
