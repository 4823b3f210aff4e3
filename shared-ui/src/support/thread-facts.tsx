import type { SupportRequest } from '@brace/contract';
import { Link } from '@brace/shared-ui/runtime';
import { useRequestFacts } from './use-request-facts.ts';

interface ThreadFactsProps {
  thread: SupportRequest;
  addressOfOrder: (orderNumber: string) => string;
}

/** A request's facts, with its order as a link. */
export function ThreadFacts({ thread, addressOfOrder }: ThreadFactsProps) {
  const facts = useRequestFacts()({ ...thread, orderNumber: null });
  if (!thread.orderNumber) return facts;

  return (
    <>
      {facts} · <Link to={addressOfOrder(thread.orderNumber)}>{thread.orderNumber}</Link>
    </>
  );
}
