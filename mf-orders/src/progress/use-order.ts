import { isPlainId, poll, queryClient } from '@brace/shared-ui';
import { useQuery } from '@tanstack/react-query';

// Asking works through any proxy and with any number of instances. A hidden tab does not ask.
const changeCheckMs = 5000;

export function useOrder(orderNumber: string) {
  return useQuery(
    {
      queryKey: ['order', orderNumber],
      enabled: isPlainId(orderNumber),
      queryFn: (context) => poll('/orders/:id', { params: { id: orderNumber } }, context),
      refetchInterval: ({ state }) => state.data !== undefined && changeCheckMs,
    },
    queryClient,
  );
}
