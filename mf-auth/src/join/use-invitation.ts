import { errorCode, queryClient, read } from '@brace/shared-ui';
import { QueryClient, useQuery } from '@tanstack/react-query';

// The remote's own cache asks again after a change, and would call the link expired that joining has just used up.
const invitationCache = new QueryClient({ defaultOptions: queryClient.getDefaultOptions() });

export const isLinkWrong = (error: unknown) => errorCode(error) === 'invalidToken';

export function useInvitation(token: string) {
  return useQuery(
    {
      queryKey: ['invitation', token],
      queryFn: ({ signal }) => read('/api/company/invitation', { query: { token }, signal }),
      enabled: token !== '',
      staleTime: Number.POSITIVE_INFINITY,
      gcTime: 0,
    },
    invitationCache,
  );
}
