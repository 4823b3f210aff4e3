import { Button, useSend, write } from '@brace/shared-ui';
import { noteOwnChange, Refusal } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';

/** The button that closes or reopens an enquiry or a request, and the refusal that may follow it. */
export function useClosing(
  list: 'enquiries' | 'support-requests',
  { id, status, version }: { id: string; status: string; version: number },
) {
  const { t } = useTranslation();
  const isClosed = status === 'closed';
  const closing = useSend({
    async send(wanted: 'open' | 'closed', call) {
      await write(`PATCH /api/staff/${list}/:id`, { params: { id }, body: { status: wanted, version } }, call);
      noteOwnChange(id, version);
    },
  });

  return {
    // Never disabled, which would drop the keyboard's focus.
    button: (
      <Button variant="secondary" onClick={() => closing.send(isClosed ? 'open' : 'closed')}>
        {t(isClosed ? 'editing.reopen' : 'editing.close')}
      </Button>
    ),
    refusal: <Refusal error={closing.failure} />,
  };
}
