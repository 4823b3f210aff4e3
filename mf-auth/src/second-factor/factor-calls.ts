import type { FactorConfirmation, OwnerProof } from '@brace/contract';
import { type Call, queryClient, read, write } from '@brace/shared-ui';
import { useQuery } from '@tanstack/react-query';

export const startSetup = (body: OwnerProof, call: Call) =>
  write('POST /api/account/second-factor/setup', { body }, call);
export const confirmSetup = (body: FactorConfirmation, call: Call) =>
  write('POST /api/account/second-factor/confirm', { body }, call);
export const renewRecoveryCodes = (body: OwnerProof, call: Call) =>
  write('POST /api/account/second-factor/recovery-codes', { body }, call);
export const removeFactor = (body: OwnerProof, call: Call) =>
  write('POST /api/account/second-factor/remove', { body }, call);

export function useSecondFactor() {
  return useQuery({ queryKey: ['secondFactor'], queryFn: () => read('/api/account/second-factor') }, queryClient);
}
