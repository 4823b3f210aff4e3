import type { CompanyRole, Language } from '@brace/contract';
import { addressInLanguage } from '@brace/contract';
import type { Mail } from '../../platform/mail/mail.ts';
import type { Account } from '../../platform/records/account.ts';
import { fullName } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { wordsIn } from '../../platform/words/words.ts';

interface PeopleNews {
  event: 'joined' | 'roleChanged' | 'removed';
  /** Whom it is about, with the role that they have now. */
  member: Account;
  company: string;
}

export function roleFact(language: Language, role: CompanyRole) {
  const t = wordsIn(language);
  return { label: t('company.role'), value: t(`company.roles.${role}`) };
}

export function peopleMail({ email, language }: Account, { event, member, company }: PeopleNews, { site }: Act): Mail {
  const t = wordsIn(language);
  const heading = t(`company.${event}.heading`);
  const facts = [{ label: t('facts.email'), value: member.email }, roleFact(language, member.companyRole)];

  return {
    to: email,
    subject: `${site.name}: ${heading}`,
    body: {
      language,
      heading,
      paragraphs: [t(`company.${event}.text`, { name: fullName(member), company })],
      facts: event === 'removed' ? [] : facts,
      button: { label: t('company.openSettings'), path: addressInLanguage('/dashboard/settings', language) },
    },
  };
}
