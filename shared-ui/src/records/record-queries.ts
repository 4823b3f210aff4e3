import { officePageSize, type Reads } from '@brace/contract';
import { keepPreviousData, type UseInfiniteQueryResult, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { isPlainId } from '../data/plain-id.ts';
import { poll } from '../data/poll.ts';
import { queryClient } from '../data/query-client.ts';

interface ListedRow {
  id: string;
  cursor?: string;
}

/** The paths that answer with rows, a page at a time. */
export type ListPath = {
  [Path in keyof Reads]: Reads[Path] extends { answer: ListedRow[] }
    ? 'before' extends keyof NonNullable<Reads[Path]['input']['query']>
      ? Path
      : never
    : never;
}[keyof Reads];

export type RowOf<Path extends ListPath> = Reads[Path]['answer'][number];
export type PagedList<Row> = UseInfiniteQueryResult<Row[]>;

/** Brings in what others have done. */
const refetchInterval = 30_000;

interface Polling<Answer> {
  enabled?: boolean;
  everyMs?: number;
  /** Until an answer passes this, `everyMs` does not apply and the usual interval does. */
  whenever?: (answer: Answer) => boolean;
}

export function usePolledData<Path extends keyof Reads>(
  path: Path,
  input: Reads[Path]['input'],
  { enabled = true, everyMs = refetchInterval, whenever = () => true }: Polling<Reads[Path]['answer']> = {},
) {
  return useQuery(
    {
      queryKey: [path, input],
      queryFn: (context) => poll(path, input, context),
      enabled,
      refetchInterval: ({ state: { data } }) => data !== undefined && (whenever(data) ? everyMs : refetchInterval),
    },
    queryClient,
  );
}

/** For a record that the page's address names. */
export function useRecord<Path extends keyof Reads>(path: Path, input: Reads[Path]['input'], everyMs?: number) {
  return usePolledData(path, input, { enabled: Object.values<string>(input.params ?? {}).every(isPlainId), everyMs });
}

const cursorOf = (row?: ListedRow) => row?.cursor ?? row?.id;

export function usePagedList<Path extends ListPath>(
  path: Path,
  input: Reads[Path]['input'],
  limit = officePageSize,
  everyMs = refetchInterval,
): PagedList<RowOf<Path>> {
  return useInfiniteQuery(
    {
      queryKey: [path, 'pages', input, limit],
      queryFn(context): Promise<RowOf<Path>[]> {
        const page: typeof input = { ...input, query: { ...input.query, limit, before: context.pageParam } };
        return poll(path, page, context);
      },
      initialPageParam: undefined as string | undefined,
      getNextPageParam: (page) => (page.length === limit ? cursorOf(page.at(-1)) : undefined),
      // A row that changes between two pages can be on both.
      select: ({ pages }) => [...new Map(pages.flat().map((row) => [row.id, row])).values()],
      placeholderData: keepPreviousData,
      refetchInterval: everyMs,
    },
    queryClient,
  );
}
