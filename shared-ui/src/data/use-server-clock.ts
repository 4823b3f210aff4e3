import { useQuery } from '@tanstack/react-query';
import { queryClient } from './query-client.ts';
import { read } from './read.ts';

async function fetchLeadMs(): Promise<number> {
  const { now } = await read('/api/time');
  return Date.parse(now) - Date.now();
}

/** The time by the server's clock, since a device's may be far off. Until the server has said, it is the device's. */
export function useServerClock() {
  const { data: leadMs = 0, isFetched } = useQuery(
    { queryKey: ['clock'], queryFn: fetchLeadMs, staleTime: 'static' },
    queryClient,
  );
  // Not again while a failed call is repeated: what waits for the clock would vanish, and ask once more on its return.
  return { now: new Date(Date.now() + leadMs), isPending: !isFetched };
}
