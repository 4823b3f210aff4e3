import type { Invoice } from '@brace/contract';
import type { Side } from '@brace/shared-ui';

export function invoiceAddress(side: Side, { id, number }: Pick<Invoice, 'id' | 'number'>): string {
  return side === 'client' ? `/dashboard/invoices/${number}` : `/office/invoices/${id}`;
}

export function offerAddress(side: Side, { id }: { id: string }): string {
  return `${side === 'client' ? '/dashboard' : '/office'}/offers/${id}`;
}

export function retainerAddress(side: Side, orderNumber: string): string {
  return `${side === 'client' ? '/dashboard' : '/office'}/retainers/${orderNumber}`;
}

export function requestAddress(side: Side, id: string): string {
  return `${side === 'client' ? '/dashboard' : '/office'}/support?request=${id}`;
}

export const clientAddress = (clientId: string) => `/office/clients?id=${clientId}`;
