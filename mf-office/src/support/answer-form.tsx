import type { StaffSupportThread } from '@brace/contract';
import { FormWithFiles, multipart, TextAreaField, write } from '@brace/shared-ui';
import { useRefusalWords } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useTextForm } from '../editing/use-text-form.ts';

export function AnswerForm({ thread }: { thread: StaffSupportThread }) {
  const { t } = useTranslation();
  const explain = useRefusalWords();
  const params = { id: thread.id };
  const { submission, field } = useTextForm({
    name: `mf-office.answer.${thread.id}`,
    record: thread,
    post: (text, call, files) =>
      write('POST /api/staff/support-requests/:id/messages', { params, body: multipart(text, files) }, call),
  });

  return (
    <FormWithFiles submission={submission} sendLabel={t('editing.sendReply')} explain={explain}>
      <TextAreaField
        {...field}
        label={t('editing.yourReply')}
        hint={t('support.replyHint', { name: thread.client.name })}
      />
    </FormWithFiles>
  );
}
