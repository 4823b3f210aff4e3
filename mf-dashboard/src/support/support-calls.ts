import type { NewSupportRequest, SupportReply } from '@brace/contract';
import { type Call, isPlainId, multipart, poll, queryClient, read, type Submitted, write } from '@brace/shared-ui';
import { withEmergency } from '@brace/shared-ui/support';
import { useQuery } from '@tanstack/react-query';

const replyCheckMs = 30_000;

export function threadAddress(id: string): string {
  return `/dashboard/support?request=${id}`;
}

/** The company's, or those about one of its orders. */
export function useSupportRequests(orderNumber?: string) {
  return useQuery(
    { queryKey: ['requests', orderNumber], queryFn: () => read('/api/support-requests', { query: { orderNumber } }) },
    queryClient,
  );
}

export function useThread(id: string) {
  return useQuery(
    {
      queryKey: ['support', id],
      enabled: isPlainId(id),
      queryFn: (context) => poll('/api/support-requests/:id', { params: { id } }, context),
      refetchInterval: ({ state }) => state.data !== undefined && replyCheckMs,
    },
    queryClient,
  );
}

export function markSeen(id: string, messageId: string, call: Call) {
  return write('POST /api/support-requests/:id/seen', { params: { id }, body: { messageId } }, call);
}

export function closeRequest(id: string, call: Call) {
  return write('POST /api/support-requests/:id/close', { params: { id } }, call);
}

export function openRequest({ values, files }: Submitted<NewSupportRequest>, call: Call) {
  return write('POST /api/support-requests', { body: multipart(withEmergency(values), files) }, call);
}

export function sendReply(id: string, { values, files }: Submitted<SupportReply>, call: Call) {
  return write('POST /api/support-requests/:id/messages', { params: { id }, body: multipart(values, files) }, call);
}
