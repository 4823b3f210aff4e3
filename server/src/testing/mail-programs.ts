import { randomUUID } from 'node:crypto';
import type { Language } from '@brace/contract';
import type { SendMailOptions } from 'nodemailer';
import MailComposer from 'nodemailer/lib/mail-composer';
import type { Email } from 'postal-mime';
import { escapeMarkup } from '../platform/text/escape-markup.ts';

// Replies in the forms that these programs are known to write. None was recorded from the program itself.

const agency = 'Brace Studio <hello@example.com>';

const attributions = {
  Gmail: {
    en: `On Mon, Mar 1, 2027 at 9:00\u202fAM Brace Studio <\nhello@example.com> wrote:`,
    es: `El lun, 1 mar 2027 a las 9:00, Brace Studio (<hello@example.com>)\nescribió:`,
    de: `Am Mo., 1. März 2027 um 09:00 Uhr schrieb Brace Studio <\nhello@example.com>:`,
    bg: `На пн, 1.03.2027\u202fг. в 9:00 ${agency}\nнаписа:`,
  },
  'Apple Mail': {
    en: `On 1 Mar 2027, at 09:00, ${agency} wrote:`,
    es: `El 1 mar 2027, a las 9:00, ${agency} escribió:`,
    de: `Am 01.03.2027 um 09:00 schrieb ${agency}:`,
    bg: `На 1.03.2027 г., в 9:00 ч., ${agency} написа:`,
  },
  Thunderbird: {
    en: 'On 3/1/27 09:00, Brace Studio wrote:',
    es: 'El 1/3/27 a las 9:00, Brace Studio escribió:',
    de: 'Am 01.03.27 um 09:00 schrieb Brace Studio:',
    bg: 'На 1.03.27 г. в 9:00 ч., Brace Studio написа:',
  },
};

const outlookLabels = {
  en: ['From', 'Sent', 'To', 'Subject'],
  es: ['De', 'Enviado el', 'Para', 'Asunto'],
  de: ['Von', 'Gesendet', 'An', 'Betreff'],
  bg: ['От', 'Изпратено', 'До', 'Тема'],
};

export const mailPrograms = ['Gmail', 'Outlook', 'Apple Mail', 'Thunderbird'] as const;

export const quoted = (text = '') => text.trimEnd().replace(/^/gm, '> ');
const asHtml = (text: string) => escapeMarkup(text).replaceAll('\n', '<br>');

/** Both parts of a reply. Thunderbird's is written below the quotation, as its own default is. */
export function replyBodies(mail: Email, text: string, program: (typeof mailPrograms)[number], language: Language) {
  const original = /<body[^>]*>(.*)<\/body>/s.exec(mail.html ?? '')?.[1];
  const own = `<div dir="ltr">${asHtml(text)}</div>`;

  if (program === 'Outlook') {
    const values = [agency, '1 March 2027 09:00', mail.to?.[0]?.address, mail.subject];
    const headers = outlookLabels[language].map((label, index) => `${label}: ${values[index]}`).join('\n');
    const paragraphs = text.split('\n').map((line) => `<p class=MsoNormal>${escapeMarkup(line) || '&nbsp;'}</p>`);
    return {
      text: `${text}\n\n________________________________\n${headers}\n\n${mail.text}`,
      html: `<html><head><style>p{margin:0}</style></head><body>${paragraphs.join('')}<hr><div>${asHtml(headers)}</div>${original}</body></html>`,
    };
  }

  const attribution = attributions[program][language];
  const lead = `<div>${escapeMarkup(attribution.replace('\n', ' '))}</div>`;
  const quotation = `<blockquote type="cite">${original}</blockquote>`;
  return {
    Gmail: { text: `${text}\n\n${attribution}\n\n${quoted(mail.text)}\n`, html: `${own}<br>${lead}${quotation}` },
    'Apple Mail': {
      text: `${text}\n\n${quoted(`${attribution}\n\n\ufeff\n${mail.text}`)}\n`,
      html: `${own}<blockquote type="cite">${lead}<br></blockquote>${quotation}`,
    },
    Thunderbird: { text: `${attribution}\n${quoted(mail.text)}\n\n${text}\n`, html: `${lead}${quotation}${own}` },
  }[program];
}

/** What pressing Reply in Gmail makes of one of the portal's mails. `changes` replace its parts. */
export function replyTo(mail: Email, text: string, changes: SendMailOptions = {}): Promise<Buffer> {
  return composeMail({
    from: mail.to?.[0]?.address,
    to: mail.replyTo?.[0]?.address,
    subject: `Re: ${mail.subject}`,
    inReplyTo: mail.messageId,
    references: [mail.references, mail.messageId].filter(Boolean).join(' '),
    ...replyBodies(mail, text, 'Gmail', 'en'),
    ...changes,
  });
}

export function composeMail(mail: SendMailOptions): Promise<Buffer> {
  return new MailComposer({ messageId: `<${randomUUID()}@mail.test>`, ...mail }).compile().build();
}

/** A delivery report as Postfix writes it, which names the mail only in the part that it returns. */
export function reportOn(mail: Email, action = 'failed'): Buffer {
  const lines = [
    'Return-Path: <>',
    'From: MAILER-DAEMON@mail.test (Mail Delivery System)',
    'Subject: Undelivered Mail Returned to Sender',
    'Auto-Submitted: auto-replied',
    `Message-ID: <${randomUUID()}@mail.test>`,
    'Content-Type: multipart/report; report-type=delivery-status; boundary=part',
    '',
    '--part',
    '',
    'Your message could not be delivered.',
    '--part',
    'Content-Type: message/delivery-status',
    '',
    `Final-Recipient: rfc822; ${mail.to?.[0]?.address}`,
    `Action: ${action}`,
    'Diagnostic-Code: smtp; 550 5.1.1 Recipient address rejected:',
    '    User unknown',
    '--part',
    'Content-Type: text/rfc822-headers',
    '',
    ...mail.headers.map(({ key, value }) => `${key}: ${value}`),
    '--part--',
  ];
  return Buffer.from(lines.join('\r\n'));
}
