import type { StaffSupportThread } from '@brace/contract';
import { Card, Columns, FormActions, Stack } from '@brace/shared-ui';
import { useRecord } from '@brace/shared-ui/records';
import { Slot } from '@brace/shared-ui/runtime';
import { Messages, RequestStatus, ThreadFacts } from '@brace/shared-ui/support';
import { HistoryCard } from '../audit/history-card.tsx';
import { ClientCard } from '../clients/client-card.tsx';
import { DeleteButton } from '../editing/delete-dialog.tsx';
import { useClosing } from '../editing/use-closing.tsx';
import { addressOf } from '../frame/addresses.ts';
import { RecordPage } from '../frame/record-page.tsx';
import { SectionHeader } from '../frame/section-header.tsx';
import { HeldMailNotices } from '../held-mail/held-mail-notices.tsx';
import { AnswerForm } from './answer-form.tsx';
import { Notes } from './notes.tsx';

function Conversation({ thread }: { thread: StaffSupportThread }) {
  const closing = useClosing('support-requests', thread);

  return (
    <>
      <SectionHeader
        title={thread.subject}
        badge={<RequestStatus request={thread} />}
        subtitle={<ThreadFacts thread={thread} addressOfOrder={addressOf.order} />}
        action={
          <FormActions>
            <DeleteButton kind="support" id={thread.id} name={thread.client.name} leaveFor="/office/support" />
            {closing.button}
          </FormActions>
        }
      />
      <Columns>
        <Stack>
          {closing.refusal}
          <Messages messages={thread.messages} />
          <HeldMailNotices notices={thread.heldMail} />
          <Card>
            <AnswerForm thread={thread} />
          </Card>
        </Stack>
        <Stack>
          <Slot name="office.request.panels" requestId={thread.id} clientId={thread.client.id} />
          <Notes thread={thread} />
          <ClientCard client={thread.client} />
          <HistoryCard filters={{ subjectId: thread.id }} />
        </Stack>
      </Columns>
    </>
  );
}

export function Thread({ id }: { id: string }) {
  return (
    <RecordPage section="support" query={useRecord('/api/staff/support-requests/:id', { params: { id } })}>
      {(thread) => <Conversation thread={thread} />}
    </RecordPage>
  );
}
