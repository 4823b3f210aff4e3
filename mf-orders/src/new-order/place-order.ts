import type { NewOrder } from '@brace/contract';
import { type Call, write } from '@brace/shared-ui';
import { ApiFailure } from '@brace/shared-ui/runtime';

export function placeOrder(body: NewOrder, call: Call) {
  return write('POST /orders', { body }, call);
}

/** The catalogue's price, when that is why the order was refused. */
export function changedPrice(error: unknown): number | undefined {
  const body = error instanceof ApiFailure ? error.body : {};
  return body.code === 'priceChanged' && typeof body.amount === 'number' ? body.amount : undefined;
}
