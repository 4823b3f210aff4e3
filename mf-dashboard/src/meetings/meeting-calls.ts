import type { ChosenTime, Meeting, NewMeeting } from '@brace/contract';
import { type Call, downloadLink, fileUrl, queryClient, read, write } from '@brace/shared-ui';
import { useQuery } from '@tanstack/react-query';

/** The upcoming ones, with those that the agency has cancelled. */
export function useMeetings() {
  return useQuery(
    { queryKey: ['meetings'], queryFn: () => read('/api/meetings', { query: { include: 'cancelled' } }) },
    queryClient,
  );
}

export function bookMeeting(body: NewMeeting, call: Call) {
  return write('POST /api/meetings', { body }, call);
}

export function moveMeeting({ id }: Meeting, body: ChosenTime, call: Call) {
  return write('PATCH /api/meetings/:id', { params: { id }, body }, call);
}

export function cancelMeeting({ id }: Meeting, call: Call) {
  return write('DELETE /api/meetings/:id', { params: { id } }, call);
}

export function invitationLink({ id }: Meeting) {
  return downloadLink(fileUrl('/api/meetings/:id/invitation.ics', { params: { id } }));
}
