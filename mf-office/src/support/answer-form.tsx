import { type StaffSupportThread, supportReply } from '@brace/contract';
import { FormWithFiles, multipart, TextAreaField, useSubmit, write } from '@brace/shared-ui';
import { useSeenVersion } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { useRefusalWords } from '../editing/use-refusal-words.ts';

export function AnswerForm({ thread }: { thread: StaffSupportThread }) {
  const { t } = useTranslation();
  const explain = useRefusalWords();
  const form = useForm({ resolver: zodResolver(supportReply), defaultValues: { message: '' } });
  const name = `mf-office.answer.${thread.id}`;
  const seen = useSeenVersion(name, thread, form.watch('message'));

  const submission = useSubmit(form, {
    name,
    send({ values, files }, call) {
      const body = multipart({ ...values, version: seen.version }, files);
      return write('POST /api/staff/support-requests/:id/messages', { params: { id: thread.id }, body }, call);
    },
    onFailed: seen.catchUp,
    onSent() {
      form.setValue('message', '');
      form.setFocus('message');
    },
  });

  return (
    <FormWithFiles submission={submission} sendLabel={t('editing.sendReply')} explain={explain}>
      <TextAreaField
        {...form.register('message')}
        required
        readOnly={submission.isSending}
        rows={5}
        label={t('editing.yourReply')}
        hint={t('support.replyHint', { name: thread.client.name })}
        error={form.formState.errors.message?.message}
      />
    </FormWithFiles>
  );
}
