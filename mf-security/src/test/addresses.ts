import { type Finding, findingLabel } from '@brace/contract';
import type { Side } from '@brace/shared-ui';

export interface TestProps {
  side: Side;
  orderNumber: string;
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
