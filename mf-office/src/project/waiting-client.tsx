import type { StaffOrderDetail } from '@brace/contract';
import { Alert, Button, errorCode, queryClient, read, useSend, write } from '@brace/shared-ui';
import { Refusal } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { keepPreviousData, useQuery } from '@tanstack/react-query';

/** Asked anew whenever the order has changed, as the timeline is. */
function useConversationState({ orderNumber, updatedAt }: StaffOrderDetail) {
  const path = '/api/staff/orders/:orderNumber/conversation';
  return useQuery(
    {
      queryKey: [path, orderNumber, updatedAt],
      queryFn: ({ signal }) => read(path, { params: { orderNumber }, signal }),
      placeholderData: keepPreviousData,
    },
    queryClient,
  ).data;
}

interface WaitingProps {
  order: StaffOrderDetail;
  /** Puts the focus on the conversation. */
  showConversation: () => void;
}

/** For the top of the page, since the conversation is a few screens down. */
export function WaitingNotice({ order, showConversation }: WaitingProps) {
  const { t } = useTranslation();
  const waitsFor = useConversationState(order)?.waitsFor;
  if (!waitsFor) return null;

  return (
    <Alert tone="info">
      <p>{t(`conversation.waits.${waitsFor}`)}</p>
      <Button variant="quiet" onClick={showConversation}>
        {t('conversation.goTo')}
      </Button>
    </Alert>
  );
}

/** Takes the order out of the inbox without a message, unless the client has added something that is not on screen. */
export function Settling({ order, showConversation }: WaitingProps) {
  const { t } = useTranslation();
  const state = useConversationState(order);
  const params = { orderNumber: order.orderNumber };
  const { send, failure } = useSend({
    send: (version: number, call) =>
      write('POST /api/staff/orders/:orderNumber/conversation/settle', { params, body: { version } }, call),
    // The button that had the focus has gone.
    onSent: showConversation,
  });
  if (!state?.waitsFor) return null;

  return (
    <>
      <Alert tone="info">
        <p>{t('conversation.inInbox')}</p>
        <Button variant="quiet" onClick={() => send(state.version)}>
          {t('conversation.settle')}
        </Button>
      </Alert>
      {errorCode(failure) === 'editConflict' ? (
        <Alert tone="error">{t('conversation.moved')}</Alert>
      ) : (
        <Refusal error={failure} />
      )}
    </>
  );
}
