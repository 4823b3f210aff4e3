import { useTranslation } from '@brace/shared-ui/runtime';
import type { ComponentProps } from 'react';
import type { FieldValues } from 'react-hook-form';
import { errorCode } from '../data/error-catalogue.ts';
import { useErrorWords } from '../data/use-error-words.ts';
import { EditDialog, type EditDialogProps } from './edit-dialog.tsx';
import { VersionedQuestion } from './versioned-question.tsx';

/** Explains a failed call in the package's own words, which it keeps under `refusals` by their code. */
export function useRefusalWords(): (error: unknown) => string {
  const { t } = useTranslation();
  const commonWords = useErrorWords();
  const known = Object.entries(t('refusals', { returnObjects: true, defaultValue: '' }));

  return (error) => known.find(([code]) => code === errorCode(error))?.[1] ?? commonWords(error);
}

export function FormDialog<Values extends FieldValues, Sent extends object, Answer>(
  dialog: EditDialogProps<Values, Sent, Answer>,
) {
  return <EditDialog {...dialog} refusalWords={useRefusalWords()} />;
}

export function QuestionDialog(dialog: Omit<ComponentProps<typeof VersionedQuestion>, 'explainFailure'>) {
  return <VersionedQuestion {...dialog} explainFailure={useRefusalWords()} />;
}
