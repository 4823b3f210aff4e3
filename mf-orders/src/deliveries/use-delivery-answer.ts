import type { Delivery } from '@brace/contract';
import { hasDraft } from '@brace/shared-ui';
import { useState } from 'react';
import { objectionFormName } from './objection-form.tsx';

export type DeliveryAnswer = ReturnType<typeof useDeliveryAnswer>;

/** Which deliveries the page shows on top, and to which the client is writing an objection. */
export function useDeliveryAnswer(deliveries: Delivery[]) {
  const [objectedId, setObjectedId] = useState(() => deliveries.find((each) => hasDraft(objectionFormName(each)))?.id);

  return {
    // One that is accepted or replaced meanwhile stays with what has been typed, under the one that waits now.
    shown: deliveries.filter(({ id, canBeAccepted }) => canBeAccepted || id === objectedId),
    objectedId,
    setObjectedId,
  };
}
