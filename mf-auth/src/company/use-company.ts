import { queryClient, read } from '@brace/shared-ui';
import { useQuery } from '@tanstack/react-query';

export function useCompany() {
  return useQuery({ queryKey: ['company'], queryFn: ({ signal }) => read('/api/company', { signal }) }, queryClient);
}
