import { type Finding, findingLabel } from '@brace/contract';
import { progressAddress } from '@brace/shared-ui/orders';

export type Side = 'client' | 'staff';

export interface TestProps {
  side: Side;
  orderNumber: string;
}

export const apiOf = { client: '/api', staff: '/api/staff' } as const;

export function orderAddress({ side, orderNumber }: TestProps): string {
  return side === 'client' ? progressAddress(orderNumber) : `/office/orders?order=${orderNumber}`;
}

export function findingsAddress({ side, orderNumber }: TestProps, findingKey?: string): string {
  const page = `${side === 'client' ? '/dashboard' : '/office'}/orders/${orderNumber}/findings`;
  return findingKey ? `${page}?finding=${findingKey}` : page;
}

export function editorAddress(orderNumber: string, id = 'new'): string {
  return `/office/orders/${orderNumber}/findings/${id}`;
}

/** What names a finding in an address. A draft has no number yet. */
export function keyOf({ id, number }: Pick<Finding, 'id' | 'number'>): string {
  return number ? findingLabel(number) : id;
}
