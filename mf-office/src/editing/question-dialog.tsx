import { VersionedQuestion } from '@brace/shared-ui/records';
import type { ComponentProps } from 'react';
import { useRefusalWords } from './use-refusal-words.ts';

export function QuestionDialog(dialog: Omit<ComponentProps<typeof VersionedQuestion>, 'explainFailure'>) {
  return <VersionedQuestion {...dialog} explainFailure={useRefusalWords()} />;
}
