import { EditDialog, type EditDialogProps } from '@brace/shared-ui/records';
import type { FieldValues } from 'react-hook-form';
import { useRefusalWords } from './use-refusal-words.ts';

export function FormDialog<Values extends FieldValues, Sent extends object, Answer>(
  dialog: EditDialogProps<Values, Sent, Answer>,
) {
  return <EditDialog {...dialog} refusalWords={useRefusalWords()} />;
}
