import { SkeletonRows } from '../components/skeleton.tsx';
import { QueryError } from './query-error.tsx';

interface NotLoadedProps {
  /** What could not be loaded, if it comes to that. */
  message: string;
  query: { isError: boolean; error: unknown; refetch: () => void };
  rows: number;
}

/** Stands in for a query that has no data: a skeleton while it loads, and the reason once it has failed. */
export function NotLoaded({ message, query, rows }: NotLoadedProps) {
  return query.isError ? <QueryError message={message} query={query} /> : <SkeletonRows count={rows} />;
}
