import { useTranslation } from '@brace/shared-ui/runtime';
import { type ComponentProps, useState } from 'react';
import { ConfirmDialog } from '../components/confirm-dialog.tsx';
import type { Call } from '../sending/call.ts';
import { useRefusalWords } from './refusal.tsx';

type QuestionDialogProps = Omit<ComponentProps<typeof ConfirmDialog>, 'keepLabel' | 'onConfirm' | 'explainFailure'> & {
  version?: number;
  onConfirm: (call: Call, version?: number) => Promise<unknown>;
};

/** Confirms a step for the version that it was opened on. After a conflict the founder has to go back and look. */
export function QuestionDialog({ version, onConfirm, ...dialog }: QuestionDialogProps) {
  const { t } = useTranslation();
  const [openedOn] = useState(version);

  return (
    <ConfirmDialog
      {...dialog}
      keepLabel={t('ui.records.back')}
      explainFailure={useRefusalWords()}
      onConfirm={(call) => onConfirm(call, openedOn)}
    />
  );
}
