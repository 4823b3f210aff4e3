import { maxPeople } from '@brace/contract';
import { useAuth, useTranslation } from '@brace/shared-ui/runtime';
import { errorCode } from '../data/error-catalogue.ts';
import { useErrorWords } from '../data/use-error-words.ts';

const refusals = [
  'lastOwner',
  'emailUnconfirmed',
  'roleForbidden',
  'staffAccount',
  'pageNotLive',
  'tooManyPeople',
  'alreadyMember',
  'accountClosed',
  'notFound',
] as const;

/** Explains a failed change to a company or its people. */
export function useCompanyRefusal(): (error: unknown) => string {
  const { t } = useTranslation();
  const explain = useErrorWords();
  const isFounder = useAuth((auth) => auth.user?.role === 'staff');

  return (error) => {
    const refusal = refusals.find((code) => code === errorCode(error));
    const isOwnWording = isFounder && (refusal === 'emailUnconfirmed' || refusal === 'pageNotLive');
    if (isOwnWording) return t(`ui.company.foundersRefusals.${refusal}`);
    return refusal ? t(`ui.company.refusals.${refusal}`, { maxPeople }) : explain(error);
  };
}
