import type { Order } from '@brace/contract';
import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { isUnanswered } from '../data/error-catalogue.ts';
import { queryClient } from '../data/query-client.ts';
import { read } from '../data/read.ts';
import { apiOf, type Side } from '../data/side.ts';

export interface ProjectProps {
  order: Pick<Order, 'orderNumber' | 'updatedAt'>;
  side: Side;
}

const retryMs = 5000;

/** Earlier messages come in large pages, since each change loads all pages anew, one after another. */
const pageSizeOf = (before?: string) => (before ? 250 : 20);

// Shared by all of an order's queries, so that one change loads each of them once.
const lastChanges = new Map<string, string>();

/** The page polls only its order. What is on the order loads anew when `updatedAt` moves. */
function useOrderPart(part: string, { order: { orderNumber, updatedAt }, side }: ProjectProps) {
  useEffect(() => {
    const lastChange = lastChanges.get(orderNumber) ?? updatedAt;
    lastChanges.set(orderNumber, updatedAt);
    if (lastChange !== updatedAt) void queryClient.invalidateQueries({ queryKey: ['project', orderNumber] });
  }, [orderNumber, updatedAt]);

  return {
    queryKey: ['project', orderNumber, side, part],
    // A second component that shows the same part does not ask again.
    staleTime: 2000,
    // Otherwise a change that came during an outage would not show until the next one.
    refetchInterval: ({ state }: { state: { data: unknown; error: unknown } }) =>
      state.data !== undefined && isUnanswered(state.error) && retryMs,
  };
}

const paramsOf = ({ order }: ProjectProps) => ({ orderNumber: order.orderNumber });

/** Newest first. */
export function useDeliveries(project: ProjectProps) {
  const path = `${apiOf[project.side]}/orders/:orderNumber/deliveries` as const;
  return useQuery(
    {
      ...useOrderPart('deliveries', project),
      queryFn: ({ signal }) => read(path, { params: paramsOf(project), signal }),
    },
    queryClient,
  );
}

/** Oldest first. */
export function useChecklist(project: ProjectProps) {
  const path = `${apiOf[project.side]}/orders/:orderNumber/checklist` as const;
  return useQuery(
    {
      ...useOrderPart('checklist', project),
      queryFn: ({ signal }) => read(path, { params: paramsOf(project), signal }),
    },
    queryClient,
  );
}

/** Newest first, and without their values. */
export function useSecrets(project: ProjectProps) {
  const path = `${apiOf[project.side]}/orders/:orderNumber/secrets` as const;
  return useQuery(
    { ...useOrderPart('secrets', project), queryFn: ({ signal }) => read(path, { params: paramsOf(project), signal }) },
    queryClient,
  );
}

/** Newest first, a page at a time. */
export function useMessages(project: ProjectProps) {
  const path = `${apiOf[project.side]}/orders/:orderNumber/messages` as const;
  return useInfiniteQuery(
    {
      ...useOrderPart('messages', project),
      queryFn: ({ pageParam: before, signal }) =>
        read(path, { params: paramsOf(project), query: { limit: pageSizeOf(before), before }, signal }),
      initialPageParam: undefined as string | undefined,
      getNextPageParam: (page, _pages, before) => (page.length === pageSizeOf(before) ? page.at(-1)?.id : undefined),
      select: ({ pages }) => pages.flat(),
    },
    queryClient,
  );
}
