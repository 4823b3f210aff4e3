import { type AddressObject, simpleParser } from 'mailparser';
import { answersOurMail, tokensIn } from '../../platform/mail/reply-marks.ts';
import { storableText } from './storable-text.ts';

/** Of most mail in the mailbox, nothing else is ever fetched. */
export const headersOfInterest = [
  'from',
  'to',
  'cc',
  'subject',
  'date',
  'message-id',
  'in-reply-to',
  'references',
  'content-type',
  'return-path',
  'authentication-results',
  'auto-submitted',
  'precedence',
  'x-autoreply',
  'x-autorespond',
  'x-ms-exchange-inbox-rules-loop',
  'x-failed-recipients',
];

const automaticSubject =
  /^(auto(matic)?[ -]?reply|out of (the )?office|automatische antwort|abwesenheitsnotiz|respuesta automática|автоматичен отговор)[^:]{0,20}:/i;
// Gateways put a tag such as [EXTERNAL] in front.
const forwardSubject = /^(?:\[[^\]]*\]\s*|\W*external\W+)?(fwd?|wg|rv|reenv|препр\p{L}*)\.?\s?:/iu;

export type MailHead = Awaited<ReturnType<typeof readHead>>;

export async function readHead(headers: Buffer) {
  const mail = await simpleParser(headers);
  const { messageId = '', inReplyTo = '' } = mail;
  const references = [mail.references ?? []].flat();
  const subject = storableText((mail.subject ?? '').slice(0, 300));
  const sender = storableText(addressesIn(mail.from).join(', ').slice(0, 300));

  const has = (name: string, value = /^/) =>
    mail.headerLines.some(({ key, line }) => key === name && value.test(line.slice(name.length + 1).trim()));

  return {
    messageId,
    inReplyTo,
    sender,
    recipients: [...addressesIn(mail.to), ...addressesIn(mail.cc)],
    subject,
    writtenAt: mail.date,
    /** Of the mail that it answers, or else of the latest that it refers to. */
    token: tokensIn([...references, inReplyTo].join(' ')).at(-1),
    isOurOwn: tokensIn(messageId).length > 0,
    answersOurMail: answersOurMail({ inReplyTo, references }),
    isForward: forwardSubject.test(subject),
    /** Only a failure counts, since a sender could write a pass there themselves. */
    failsDmarc: has('authentication-results', /\bdmarc=fail\b/i),

    isDeliveryReport:
      has('content-type', /report-type="?(global-)?delivery-status/i) ||
      has('x-failed-recipients') ||
      /^(mailer-daemon|postmaster)(@|$)/i.test(sender),

    /** A ticket system says so also of what a person has typed into it. */
    isGenerated: has('auto-submitted', /^auto-generated/i),

    isAutomatic:
      has('auto-submitted', /^(?!no\b|auto-generated)/i) ||
      has('x-ms-exchange-inbox-rules-loop') ||
      has('x-autoreply') ||
      has('x-autorespond') ||
      has('precedence', /^(auto_reply|junk|bulk)/i) ||
      has('return-path', /^<>/) ||
      has('content-type', /^multipart\/report/i) ||
      automaticSubject.test(subject),
  };
}

function addressesIn(header: AddressObject | AddressObject[] = []): string[] {
  return [header].flat().flatMap(({ value }) => value.flatMap(({ address }) => address ?? []));
}
