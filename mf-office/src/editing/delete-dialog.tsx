import { Button, type Call, write } from '@brace/shared-ui';
import { QuestionDialog, useLeaveRecord } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';

const deletions = {
  enquiry: 'DELETE /api/staff/enquiries/:id',
  consultation: 'DELETE /api/staff/meetings/:id',
  support: 'DELETE /api/staff/support-requests/:id',
  client: 'DELETE /api/staff/clients/:id',
  /** A client whose company has other members, and keeps its records. */
  member: 'DELETE /api/staff/clients/:id',
} as const;

interface DeleteDialogProps {
  kind: keyof typeof deletions;
  id: string;
  /** Whose record it is. */
  name: string;
  /** Where to go if the page shows only this record. */
  leaveFor?: string;
  onClosed: () => void;
}

/** Deletes spam, or what somebody has asked to have erased. */
export function DeleteDialog({ kind, id, name, leaveFor, onClosed }: DeleteDialogProps) {
  const { t } = useTranslation();
  const leave = useLeaveRecord();

  async function erase(call: Call) {
    await write(deletions[kind], { params: { id } }, call);
    if (leaveFor) await leave(leaveFor);
  }

  return (
    <QuestionDialog
      title={t(`deleting.${kind}.label`)}
      confirmLabel={t('deleting.confirm')}
      onConfirm={erase}
      onClosed={onClosed}
    >
      <p>{t(`deleting.${kind}.text`, { name })}</p>
    </QuestionDialog>
  );
}

export function DeleteButton(dialog: Omit<DeleteDialogProps, 'onClosed'>) {
  const { t } = useTranslation();
  const [isAsking, setIsAsking] = useState(false);

  return (
    <>
      <Button variant="secondary" onClick={() => setIsAsking(true)}>
        {t(`deleting.${dialog.kind}.label`)}
      </Button>
      {isAsking && <DeleteDialog {...dialog} onClosed={() => setIsAsking(false)} />}
    </>
  );
}
