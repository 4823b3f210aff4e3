import { addressInLanguage } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import type { Mail } from '../../platform/mail/mail.ts';
import { isWithinCap } from '../../platform/mail/recipient-cap.ts';
import type { Account } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { wordsIn } from '../../platform/words/words.ts';
import { mailAccount, mayQuote } from './mail-account.ts';

interface Notice {
  event:
    | 'passwordReset'
    | 'passwordChanged'
    | 'emailChangeAsked'
    | 'emailChanged'
    | 'emailCorrected'
    | 'factorEnabled'
    | 'factorRemoved'
    | 'recoveryCodesRenewed'
    | 'recoveryCodeUsed'
    | 'codesGuessed'
    | 'closed'
    | 'closedWithRecords'
    | 'closedAsMember';
  /** With the address that is told. */
  account: Account;
  newEmail?: string;
  colleagues?: Account[];
}

function noticeMail({ event, account, newEmail = '', colleagues = [] }: Notice, agency: string): Mail {
  const { email, language } = account;
  const t = wordsIn(language);
  const canReset = ['passwordReset', 'passwordChanged', 'emailChangeAsked', 'codesGuessed'].includes(event);
  const isByStaff = event === 'emailCorrected';
  const fact =
    event === 'passwordReset'
      ? { label: t('account.colleagues'), value: colleagues.map((colleague) => colleague.email).join(', ') }
      : { label: t('account.newEmail'), value: mayQuote(account) ? newEmail : '' };
  const resetButton = { label: t('account.resetPassword'), path: addressInLanguage('/forgot-password', language) };

  return {
    to: email,
    subject: `${agency}: ${t(`account.${event}.heading`)}`,
    body: {
      language,
      heading: t(`account.${event}.heading`),
      paragraphs: [t(`account.${event}.text`), t(isByStaff ? 'account.notExpected' : 'account.notYou')],
      facts: [fact],
      button: canReset ? resetButton : undefined,
    },
  };
}

/** Tells the owner of a change that could lock them out. Capped, since an account may name anybody's address. */
export async function queueNotice(transaction: Database, notice: Notice, { site, now }: Act): Promise<void> {
  const { event, account } = notice;
  if (await isWithinCap(transaction, { kind: event, perDay: 10 }, account.email, now)) {
    await mailAccount(transaction, noticeMail(notice, site.name), {
      account,
      isByAgency: event === 'emailCorrected',
      staysWithAddress: true,
      now,
    });
  }
}
