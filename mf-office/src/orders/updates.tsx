import { newUpdate, type StaffOrderDetail } from '@brace/contract';
import { Button, type Call, Card, FormWithFiles, multipart, Stack, useSubmit, write } from '@brace/shared-ui';
import { UpdateList } from '@brace/shared-ui/orders';
import { useTranslation } from '@brace/shared-ui/runtime';
import { zodResolver } from '@hookform/resolvers/zod';
import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { QuestionDialog } from '../editing/question-dialog.tsx';
import { TitledTextFields } from '../editing/titled-text-fields.tsx';
import { useRefusalWords } from '../editing/use-refusal-words.ts';

function UpdateForm({ orderNumber }: { orderNumber: string }) {
  const { t } = useTranslation();
  const explain = useRefusalWords();
  const form = useForm({ resolver: zodResolver(newUpdate), defaultValues: { title: '', description: '' } });
  const hints = { title: t('updates.titleHint'), description: t('updates.textHint') };

  const submission = useSubmit(form, {
    name: `mf-office.orders/${orderNumber}/news`,
    send: ({ values, files }, call) =>
      write(
        'POST /api/staff/orders/:orderNumber/news',
        { params: { orderNumber }, body: multipart(values, files) },
        call,
      ),
    onSent() {
      form.setValue('title', '');
      form.setValue('description', '');
      form.setFocus('title');
    },
  });

  return (
    <FormWithFiles submission={submission} sendLabel={t('updates.post')} explain={explain}>
      <TitledTextFields
        register={form.register}
        errors={form.formState.errors}
        hints={hints}
        readOnly={submission.isSending}
      />
    </FormWithFiles>
  );
}

export function Updates({ order }: { order: StaffOrderDetail }) {
  const { t } = useTranslation();
  const [removed, setRemoved] = useState<StaffOrderDetail['news'][number]>();
  const { orderNumber } = order;

  function removeUpdate(id: string, call: Call) {
    return write('DELETE /api/staff/orders/:orderNumber/news/:id', { params: { orderNumber, id } }, call);
  }

  return (
    <Card title={t('updates.title')}>
      <Stack>
        <UpdateForm orderNumber={orderNumber} />
        {order.news.length > 0 && (
          <UpdateList
            updates={order.news}
            renderActions={(update) => (
              <Button
                variant="quiet"
                aria-label={`${t('editing.remove')}: ${update.title}`}
                onClick={() => setRemoved(update)}
              >
                {t('editing.remove')}
              </Button>
            )}
          />
        )}
      </Stack>
      {removed && (
        <QuestionDialog
          title={t('updates.removeQuestion')}
          confirmLabel={t('editing.remove')}
          onConfirm={(call) => removeUpdate(removed.id, call)}
          onClosed={() => setRemoved(undefined)}
        >
          <p>{t('updates.removeText', { title: removed.title })}</p>
        </QuestionDialog>
      )}
    </Card>
  );
}
