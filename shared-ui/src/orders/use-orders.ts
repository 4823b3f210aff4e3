import type { Order } from '@brace/contract';
import { ApiFailure, useAuth } from '@brace/shared-ui/runtime';
import { useQuery } from '@tanstack/react-query';
import { queryClient } from '../data/query-client.ts';
import { read } from '../data/read.ts';

async function fetchOrders(signal: AbortSignal, limit?: number): Promise<Order[]> {
  const { status, refreshUser } = useAuth.getState();
  if (status !== 'signedIn') throw new ApiFailure({ status: 401, data: { message: 'User not authenticated' } });

  // The user carries the totals of these orders, so both are renewed together.
  void refreshUser();
  return read('/orders', { query: { limit }, signal });
}

/** The client's orders, newest first. */
export function useOrders(limit?: number) {
  return useQuery({ queryKey: ['orders', limit], queryFn: ({ signal }) => fetchOrders(signal, limit) }, queryClient);
}
