import { errorCode, queryClient, read } from '@brace/shared-ui';
import { useAuth } from '@brace/shared-ui/runtime';
import { useQuery } from '@tanstack/react-query';

export const isLinkWrong = (error: unknown) => errorCode(error) === 'invalidToken';

export function useInvitation(token: string) {
  // The cache is emptied when it turns out that somebody is logged in.
  const isSessionKnown = useAuth((auth) => auth.status !== 'unknown');

  return useQuery(
    {
      queryKey: ['invitation', token],
      queryFn: ({ signal }) => read('/api/company/invitation', { query: { token }, signal }),
      enabled: isSessionKnown && token !== '',
      // Joining uses the link up, so asking again after that change would call a success an expired link.
      staleTime: 'static',
      gcTime: 0,
    },
    queryClient,
  );
}
