import type { SupportThread } from '@brace/contract';
import {
  Alert,
  BackLink,
  Button,
  Card,
  Columns,
  ConfirmDialog,
  EmptyState,
  errorCode,
  errorKey,
  Heading,
  QueryError,
  SkeletonRows,
  Stack,
  StaleNotice,
} from '@brace/shared-ui';
import { progressAddress } from '@brace/shared-ui/orders';
import { Slot, useLocation, useTranslation } from '@brace/shared-ui/runtime';
import { Messages, RequestStatus, ThreadFacts } from '@brace/shared-ui/support';
import { SearchX } from 'lucide';
import { useState } from 'react';
import { ReplyForm } from './reply-form.tsx';
import { closeRequest, markSeen, useThread } from './support-calls.ts';
import { SupportHours } from './support-hours.tsx';

function CloseButton({ id }: { id: string }) {
  const { t } = useTranslation();
  const [isAsking, setIsAsking] = useState(false);

  return (
    <>
      <Button variant="secondary" onClick={() => setIsAsking(true)}>
        {t('support.close')}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={t('support.closeQuestion')}
          confirmLabel={t('support.close')}
          keepLabel={t('support.keepOpen')}
          onConfirm={(call) => closeRequest(id, call)}
          explainFailure={(error) => t(errorKey(error))}
          onClosed={() => setIsAsking(false)}
        >
          <p>{t('support.closeText')}</p>
        </ConfirmDialog>
      )}
    </>
  );
}

type ThreadQuery = ReturnType<typeof useThread>;

function Conversation({ thread, query }: { thread: SupportThread; query: ThreadQuery }) {
  const { t } = useTranslation();
  const isJustSent = useLocation().state?.justSent && thread.messages.length === 1 && thread.status === 'open';

  return (
    <Columns>
      <Stack>
        {isJustSent && <Alert tone="success">{t('support.sent')}</Alert>}
        <Messages messages={thread.messages} markSeen={(messageId, call) => markSeen(thread.id, messageId, call)} />
        <StaleNotice query={query} />
        <Card>
          <ReplyForm requestId={thread.id} isClosed={thread.status === 'closed'} />
        </Card>
      </Stack>
      <Stack>
        <Slot name="request.panels" requestId={thread.id} />
        <SupportHours />
      </Stack>
    </Columns>
  );
}

function WithoutThread({ query }: { query: ThreadQuery }) {
  const { t } = useTranslation();
  if (!query.isEnabled || errorCode(query.error) === 'notFound')
    return <EmptyState icon={SearchX} title={t('support.notFound')} />;
  if (query.isPending) return <SkeletonRows count={3} />;
  return <QueryError message={t('support.threadFailed')} query={query} />;
}

export function Thread({ id }: { id: string }) {
  const { t } = useTranslation();
  const query = useThread(id);
  const thread = errorCode(query.error) === 'notFound' ? undefined : query.data;
  const title = thread?.subject ?? t('support.title');

  return (
    <>
      <BackLink to="/dashboard/support">{t('support.back')}</BackLink>
      <Heading
        title={title}
        badge={thread && <RequestStatus request={thread} />}
        subtitle={thread && <ThreadFacts thread={thread} addressOfOrder={progressAddress} />}
        action={thread && thread.status !== 'closed' && <CloseButton id={thread.id} />}
      />
      {thread ? (
        <Conversation thread={thread} query={query} />
      ) : (
        <Card>
          <WithoutThread query={query} />
        </Card>
      )}
    </>
  );
}
