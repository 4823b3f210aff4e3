import type { EmailChange, OwnerProof, PasswordChange, Profile } from '@brace/contract';
import { type Call, downloadLink, fileUrl, queryClient, read, write } from '@brace/shared-ui';
import { useQuery } from '@tanstack/react-query';

export const exportLink = downloadLink(fileUrl('/api/account/export', {}));

export const saveProfile = (body: Partial<Profile>, call: Call) => write('PATCH /api/account', { body }, call);
export const changeEmail = (body: EmailChange, call: Call) => write('POST /api/account/email', { body }, call);
export const changePassword = (body: PasswordChange, call: Call) => write('POST /api/account/password', { body }, call);
export const closeAccount = (body: OwnerProof, call: Call) => write('POST /api/account/close', { body }, call);

/** Without an id it ends every session but this one. */
export function endSessions(id: string | undefined, call: Call) {
  if (id) return write('DELETE /api/account/sessions/:id', { params: { id } }, call);
  return write('DELETE /api/account/sessions', {}, call);
}

export function useSessions() {
  return useQuery({ queryKey: ['sessions'], queryFn: () => read('/api/account/sessions') }, queryClient);
}
