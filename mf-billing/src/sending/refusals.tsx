import { errorCode, useErrorWords } from '@brace/shared-ui';
import { EditDialog, type EditDialogProps, VersionedQuestion } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import type { ComponentProps } from 'react';
import type { FieldValues } from 'react-hook-form';

export function useRefusalWords(): (error: unknown) => string {
  const { t } = useTranslation();
  const commonWords = useErrorWords();
  const known = t('refusals', { returnObjects: true });

  return (error) => Object.entries(known).find(([code]) => code === errorCode(error))?.[1] ?? commonWords(error);
}

export function FormDialog<Values extends FieldValues, Sent extends object, Answer>(
  dialog: EditDialogProps<Values, Sent, Answer>,
) {
  return <EditDialog {...dialog} refusalWords={useRefusalWords()} />;
}

export function QuestionDialog(dialog: Omit<ComponentProps<typeof VersionedQuestion>, 'explainFailure'>) {
  return <VersionedQuestion {...dialog} explainFailure={useRefusalWords()} />;
}
