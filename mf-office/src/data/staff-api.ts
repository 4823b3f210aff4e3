import { officePageSize } from '@brace/contract';
import { type Call, isPlainId, queryClient, read } from '@brace/shared-ui';
import { request } from '@brace/shared-ui/runtime';
import { keepPreviousData, useInfiniteQuery, useQuery } from '@tanstack/react-query';

export type Filters = Record<string, string | undefined>;
export type PagedList<Row> = ReturnType<typeof usePagedList<Row>>;

/** Brings in what clients and the other founder have done. */
const refetchInterval = 30_000;

export const staffUrl = (path: string) => `/api/staff/${path}`;

export function useStaffData<Answer>(path: string, { params, enabled }: { params?: Filters; enabled?: boolean } = {}) {
  return useQuery(
    {
      queryKey: [path, params],
      queryFn: ({ signal }) => read<Answer>(staffUrl(path), { params, signal }),
      enabled,
      refetchInterval: ({ state }) => state.data !== undefined && refetchInterval,
    },
    queryClient,
  );
}

export function useRecord<Answer>(list: string, id: string) {
  return useStaffData<Answer>(`${list}/${id}`, { enabled: isPlainId(id) });
}

export function usePagedList<Row>(path: string, filters: Filters = {}, limit = officePageSize) {
  return useInfiniteQuery(
    {
      queryKey: [path, 'pages', filters, limit],
      queryFn: ({ pageParam: before, signal }) =>
        read<(Row & { id: string; cursor?: string })[]>(staffUrl(path), {
          params: { ...filters, limit, before },
          signal,
        }),
      initialPageParam: undefined as string | undefined,
      getNextPageParam: (page) => (page.length === limit ? (page.at(-1)?.cursor ?? page.at(-1)?.id) : undefined),
      // A row that changes between two pages can be on both.
      select: ({ pages }) => [...new Map(pages.flat().map((row) => [row.id, row])).values()],
      placeholderData: keepPreviousData,
      refetchInterval,
    },
    queryClient,
  );
}

export function post<Answer>(path: string, data: object | undefined, call: Call): Promise<Answer> {
  return request({ method: 'post', url: staffUrl(path), data, ...call });
}

export function patch(path: string, data: object, call: Call): Promise<unknown> {
  return request({ method: 'patch', url: staffUrl(path), data, ...call });
}

export function remove(path: string, call: Call, version?: number): Promise<unknown> {
  return request({ method: 'delete', url: staffUrl(path), params: { version }, ...call });
}
