import { followMs, isPlainId, poll, queryClient } from '@brace/shared-ui';
import { useQuery } from '@tanstack/react-query';

export function useOrder(orderNumber: string) {
  return useQuery(
    {
      queryKey: ['order', orderNumber],
      enabled: isPlainId(orderNumber),
      queryFn: (context) => poll('/orders/:id', { params: { id: orderNumber } }, context),
      refetchInterval: ({ state }) => state.data !== undefined && followMs,
    },
    queryClient,
  );
}
