import { newUpdate } from '@brace/contract';
import { multipart, useSubmit, write } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { FilesDialog } from '../editing/files-dialog.tsx';
import { TitledTextFields } from '../editing/titled-text-fields.tsx';

export const updateFormName = (orderNumber: string) => `mf-office.orders/${orderNumber}/news`;

export function UpdateDialog({ orderNumber, onClosed }: { orderNumber: string; onClosed: () => void }) {
  const { t } = useTranslation();
  const form = useForm({ resolver: zodResolver(newUpdate), defaultValues: { title: '', description: '' } });
  const hints = { title: t('updates.titleHint'), description: t('updates.textHint') };

  const submission = useSubmit(form, {
    name: updateFormName(orderNumber),
    send: ({ values, files }, call) =>
      write(
        'POST /api/staff/orders/:orderNumber/news',
        { params: { orderNumber }, body: multipart(values, files) },
        call,
      ),
    onSent: onClosed,
  });

  return (
    <FilesDialog title={t('updates.write')} sendLabel={t('updates.post')} submission={submission} onClosed={onClosed}>
      <TitledTextFields
        register={form.register}
        errors={form.formState.errors}
        hints={hints}
        readOnly={submission.isSending}
      />
    </FilesDialog>
  );
}
