import { queryClient, read } from '@brace/shared-ui';
import { useQuery } from '@tanstack/react-query';

export function useSecondFactor() {
  return useQuery({ queryKey: ['secondFactor'], queryFn: () => read('/api/account/second-factor') }, queryClient);
}
