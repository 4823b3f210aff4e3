import type { Mail } from '../../platform/mail/mail.ts';
import type { Account } from '../../platform/records/account.ts';
import { wordsIn } from '../../platform/words/words.ts';

/** It greets nobody by name: a stranger may have registered the address, and typed anything there. */
export function codeMail(
  { email, language }: Account,
  { code, minutes, agency, expiresAt }: { code: string; minutes: number; agency: string; expiresAt: string },
): Mail {
  const t = wordsIn(language);

  return {
    to: email,
    expiresAt,
    subject: t('resetCode.subject', { agency }),
    body: {
      language,
      heading: t('resetCode.heading'),
      paragraphs: [t('resetCode.text', { minutes }), t('resetCode.notYou')],
      facts: [{ label: t('resetCode.label'), value: code }],
    },
  };
}
