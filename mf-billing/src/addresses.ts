import type { Invoice } from '@brace/contract';
import { progressAddress } from '@brace/shared-ui/orders';

export type Side = 'client' | 'staff';

export function invoiceAddress(side: Side, { id, number }: Pick<Invoice, 'id' | 'number'>): string {
  return side === 'client' ? `/dashboard/invoices/${number}` : `/office/invoices/${id}`;
}

export function offerAddress(side: Side, { id }: { id: string }): string {
  return `${side === 'client' ? '/dashboard' : '/office'}/offers/${id}`;
}

export function orderAddress(side: Side, orderNumber: string): string {
  return side === 'client' ? progressAddress(orderNumber) : `/office/orders?order=${orderNumber}`;
}

export function retainerAddress(side: Side, orderNumber: string): string {
  return `${side === 'client' ? '/dashboard' : '/office'}/retainers/${orderNumber}`;
}

export function requestAddress(side: Side, id: string): string {
  return `${side === 'client' ? '/dashboard' : '/office'}/support?request=${id}`;
}

export const clientAddress = (clientId: string) => `/office/clients?id=${clientId}`;
