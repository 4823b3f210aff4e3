import type { Side } from '../data/side.ts';

export function progressAddress(orderNumber: string): string {
  return `/dashboard/progress?order=${encodeURIComponent(orderNumber)}`;
}

export function orderAddress(side: Side, orderNumber: string): string {
  return side === 'client' ? progressAddress(orderNumber) : `/office/orders?order=${orderNumber}`;
}
