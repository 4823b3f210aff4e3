import { domainToASCII } from 'node:url';
import type { SendMailOptions } from 'nodemailer';
import { encodeWord } from 'nodemailer/lib/mime-funcs';
import { replyAddressOf } from '../settings/imap-variable.ts';
import type { Settings } from '../settings/settings.ts';
import { htmlLayout } from './html-layout.ts';
import { letterheadOf } from './letterhead.ts';
import type { OutgoingMail } from './mail.ts';
import { messageIdsOf } from './reply-marks.ts';
import { textLayout } from './text-layout.ts';

export function composeMessage(mail: OutgoingMail, settings: Settings): SendMailOptions {
  const { mailFrom: from } = settings;
  const agency = letterheadOf(settings);
  const body = { ...mail.body, facts: mail.body.facts?.filter(({ value }) => value !== '') };
  const takesReply = mail.thread?.token !== undefined;
  const replyTo = mail.replyTo ?? { name: agency.name, address: takesReply ? replyAddressOf(settings) : agency.email };
  const domain = domainToASCII(from.address.slice(from.address.lastIndexOf('@') + 1));

  return {
    ...messageIdsOf(mail, domain),
    date: mail.date,
    from,
    // As a string it would be parsed as a list of addresses.
    to: { name: '', address: mail.to },
    replyTo: { name: literal(replyTo.name), address: replyTo.address },
    subject: literal(mail.subject),
    headers: {
      // These two keep out-of-office replies away. Exchange heeds only the second.
      'Auto-Submitted': 'auto-generated',
      ...(takesReply && { 'X-Auto-Response-Suppress': 'OOF, AutoReply' }),
      'Content-Language': body.language,
    },
    text: textLayout(body, agency),
    html: htmlLayout(body, agency),
    icalEvent: mail.calendar,
    attachments: mail.files?.map(({ name, content }) => ({ filename: name, content })),
  };
}

/** Nodemailer lets text through that looks like an encoded word, which the reader's program would then decode. */
function literal(headerText: string): string {
  return headerText.includes('=?') ? encodeWord(headerText, 'B', 52) : headerText;
}
