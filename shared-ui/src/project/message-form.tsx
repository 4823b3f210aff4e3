import { messageMaxLength, projectFileRules } from '@brace/contract';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useEffect } from 'react';
import { useForm } from 'react-hook-form';
import { FormWithFiles } from '../attachments/form-with-files.tsx';
import { multipart } from '../attachments/multipart.ts';
import { apiOf } from '../data/side.ts';
import { TextAreaField } from '../forms/fields.tsx';
import { useSubmit } from '../sending/use-submit.ts';
import { write } from '../sending/write.ts';
import type { ProjectProps } from './project-queries.ts';

/** Adds a text, files or both to an order's conversation. */
export function MessageForm({ order: { orderNumber }, side }: ProjectProps) {
  const { t } = useTranslation();
  const form = useForm({ defaultValues: { message: '' } });
  const submission = useSubmit(form, {
    name: `project.${side}.message.${orderNumber}`,
    fileRules: projectFileRules,
    send: ({ values, files }, call) =>
      write(
        `POST ${apiOf[side]}/orders/:orderNumber/messages`,
        { params: { orderNumber }, body: multipart(values, files) },
        call,
      ),
    onSent() {
      form.setValue('message', '');
      form.setFocus('message');
    },
  });
  const hasFiles = submission.attachments.files.length > 0;
  const problem = form.formState.errors.message?.message;

  useEffect(() => {
    if (hasFiles && problem === 'required') form.clearErrors('message');
  }, [hasFiles, problem, form]);

  function check(message: string) {
    if (message.trim().length > messageMaxLength) return 'tooLong';
    return hasFiles || message.trim() !== '' || 'required';
  }

  return (
    <FormWithFiles
      submission={submission}
      sendLabel={t('ui.project.message.send')}
      rulesText={t('ui.project.fileRules')}
      isCompact
    >
      <TextAreaField
        {...form.register('message', { validate: check })}
        readOnly={submission.isSending}
        rows={3}
        label={t(`ui.project.message.label.${side}`)}
        error={problem === 'required' ? t('ui.project.message.empty') : problem}
      />
    </FormWithFiles>
  );
}
