import { clientInvitation } from '@brace/contract';
import { EmailField, write } from '@brace/shared-ui';
import { FormDialog, noteOwnChange } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import * as z from 'zod/mini';

const correction = z.pick(clientInvitation, { email: true });

export const emailFormName = (id: string) => `mf-office.correctEmail.${id}`;

interface EmailDialogProps {
  list: 'clients' | 'enquiries';
  record: { id: string; email: string; version: number };
  /** What the correction does, where that is not the usual. */
  text?: string;
  onClosed: () => void;
}

/** Corrects the address of a client or an enquiry. */
export function EmailDialog({ list, record: { id, email, version }, text, onClosed }: EmailDialogProps) {
  const { t } = useTranslation();
  const form = useForm({ resolver: zodResolver(correction), defaultValues: { email } });

  return (
    <FormDialog
      name={emailFormName(id)}
      title={t('clients.correctEmail.label')}
      saveLabel={t('editing.save')}
      form={form}
      current={{ version, summary: t('editing.now', { value: email }) }}
      save={async ({ changed, version: seen = version }, call) => {
        if (!changed.email) return;
        await write(`PATCH /api/staff/${list}/:id`, { params: { id }, body: { ...changed, version: seen } }, call);
        noteOwnChange(id, seen);
      }}
      onClosed={onClosed}
    >
      <p>{text ?? t(`${list}.correctEmail.text`)}</p>
      <EmailField
        {...form.register('email')}
        autoComplete="off"
        label={t('fields.email')}
        error={form.formState.errors.email?.message}
      />
    </FormDialog>
  );
}
