import { useTranslation } from '@brace/shared-ui/runtime';
import { Alert } from '../components/alert.tsx';
import { errorCode } from '../data/error-catalogue.ts';
import { useErrorWords } from '../data/use-error-words.ts';

/** Explains a failed call in the package's own words, which it keeps under `refusals` by their code. */
export function useRefusalWords(): (error: unknown) => string {
  const { t } = useTranslation();
  const commonWords = useErrorWords();
  const known = Object.entries(t('refusals', { returnObjects: true, defaultValue: '' }));

  return (error) => known.find(([code]) => code === errorCode(error))?.[1] ?? commonWords(error);
}

/** For a failed call that no form stands for. Without an error it shows nothing. */
export function Refusal({ error }: { error: unknown }) {
  const explain = useRefusalWords();
  return error ? <Alert tone="error">{explain(error)}</Alert> : null;
}
