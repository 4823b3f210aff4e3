import type { Delivery } from '@brace/contract';
import { hasDraft } from '@brace/shared-ui';
import { useState } from 'react';
import { objectionFormName } from './objection-form.tsx';

export type DeliveryAnswer = ReturnType<typeof useDeliveryAnswer>;

/** Which delivery the page shows on top, and whether the client is writing an objection to it. */
export function useDeliveryAnswer(deliveries: Delivery[]) {
  const [objectedId, setObjectedId] = useState(() => deliveries.find((each) => hasDraft(objectionFormName(each)))?.id);
  // It stays, with what has been typed, even if it is accepted or replaced meanwhile.
  const objected = deliveries.find(({ id }) => id === objectedId);
  const delivery = objected ?? deliveries.find(({ canBeAccepted }) => canBeAccepted);

  return {
    delivery,
    isObjecting: objected !== undefined,
    startObjecting: () => setObjectedId(delivery?.id),
    stopObjecting: () => setObjectedId(undefined),
  };
}
