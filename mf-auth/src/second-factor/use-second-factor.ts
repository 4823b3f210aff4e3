import { useQuery } from '@tanstack/react-query';
import { queryClient } from '../data/query-client.ts';
import { read } from '../data/read.ts';

export function useSecondFactor() {
  return useQuery({ queryKey: ['secondFactor'], queryFn: () => read('/api/account/second-factor') }, queryClient);
}
