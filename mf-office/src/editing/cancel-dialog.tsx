import { meetingCancellation } from '@brace/contract';
import { type Call, TextAreaField } from '@brace/shared-ui';
import { FormDialog } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';

interface CancelDialogProps {
  name: string;
  title: string;
  confirmLabel: string;
  current?: { version: number; summary: string };
  onCancel: (cancellation: { reason: string; version?: number }, call: Call) => Promise<unknown>;
  onClosed: () => void;
  /** What cancelling will do. */
  children: ReactNode;
}

/** Cancels an order or a meeting, with a word to the client. */
export function CancelDialog({ confirmLabel, onCancel, children, ...dialog }: CancelDialogProps) {
  const { t } = useTranslation();
  const form = useForm({ resolver: zodResolver(meetingCancellation) });

  return (
    <FormDialog
      {...dialog}
      isDangerous
      saveLabel={confirmLabel}
      form={form}
      save={({ values, version }, call) => onCancel({ ...values, version }, call)}
    >
      {children}
      <TextAreaField
        {...form.register('reason')}
        rows={3}
        label={t('editing.reason')}
        hint={t('editing.reasonHint')}
        error={form.formState.errors.reason?.message}
      />
    </FormDialog>
  );
}
