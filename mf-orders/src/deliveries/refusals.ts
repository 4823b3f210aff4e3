import { errorCode } from '@brace/shared-ui';

const refusals = ['deliveryAccepted', 'deliveryObjected', 'deliveryClosed'] as const;

/** The key that says why a delivery can no longer be answered, if that is why the call failed. */
export function refusalKey(error: unknown) {
  const refusal = refusals.find((code) => code === errorCode(error));
  return refusal && (`delivery.refusals.${refusal}` as const);
}
