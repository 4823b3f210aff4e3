import { addressInLanguage, type Language } from '@brace/contract';
import type { MailBody } from '../../platform/mail/mail.ts';
import { wordsIn } from '../../platform/words/words.ts';

/** For a founder's mail. */
export function officeButton(path: `/office/${string}`, language: Language): MailBody['button'] {
  return { label: wordsIn(language)('office.open'), path: addressInLanguage(path, language) };
}
