import { type Finding, messageMaxLength } from '@brace/contract';
import {
  apiOf,
  Button,
  type Call,
  FormActions,
  FormWithFiles,
  multipart,
  type Side,
  TextAreaField,
  useSend,
  useSubmit,
  write,
} from '@brace/shared-ui';
import { Pages, Refusal, usePagedList, useRefusalWords } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { Messages } from '@brace/shared-ui/support';
import { useForm } from 'react-hook-form';

interface ConversationProps {
  side: Side;
  finding: Finding;
}

function MessageForm({ side, finding: { id } }: ConversationProps) {
  const { t } = useTranslation();
  const form = useForm({ defaultValues: { message: '' } });
  const submission = useSubmit(form, {
    name: `mf-security.message.${side}.${id}`,
    send: ({ values, files }, call) =>
      write(`POST ${apiOf[side]}/findings/:id/messages`, { params: { id }, body: multipart(values, files) }, call),
    onSent: () => form.setValue('message', ''),
  });

  function check(message: string) {
    if (message.trim().length > messageMaxLength) return 'tooLong';
    return submission.attachments.files.length > 0 || message.trim() !== '' || 'required';
  }

  return (
    <FormWithFiles submission={submission} sendLabel={t('conversation.send')} explain={useRefusalWords()} isCompact>
      <TextAreaField
        {...form.register('message', { validate: check })}
        readOnly={submission.isSending}
        rows={2}
        label={t(`conversation.label.${side}`)}
        error={form.formState.errors.message?.message}
      />
    </FormWithFiles>
  );
}

function SettleButton({ id, messageId }: { id: string; messageId: string }) {
  const { t } = useTranslation();
  const settling = useSend({
    send: (seen: string, call) =>
      write('POST /api/staff/findings/:id/messages/settle', { params: { id }, body: { messageId: seen } }, call),
  });

  return (
    <>
      <FormActions>
        <Button variant="quiet" isBusy={settling.isSending} onClick={() => settling.send(messageId)}>
          {t('conversation.settle')}
        </Button>
      </FormActions>
      <Refusal error={settling.failure} />
    </>
  );
}

export function Conversation({ side, finding }: ConversationProps) {
  const { t } = useTranslation();
  const params = { id: finding.id };
  const list = usePagedList(`${apiOf[side]}/findings/:id/messages`, { params });
  const latestId = list.data?.[0]?.id;
  const markSeen = (messageId: string, call: Call) =>
    write('POST /api/findings/:id/messages/seen', { params, body: { messageId } }, call);

  return (
    <>
      <Pages list={list} empty={{ title: t('conversation.none') }}>
        {(messages) => (
          <Messages isAside messages={messages.toReversed()} markSeen={side === 'client' ? markSeen : undefined} />
        )}
      </Pages>
      {side === 'staff' && finding.hasNews && latestId && <SettleButton id={finding.id} messageId={latestId} />}
      <MessageForm side={side} finding={finding} />
    </>
  );
}
