import { type PriceBasis, priceBasis } from './catalogue.ts';
import type { Order, OrderStep } from './order-schemas.ts';

export const orderStatuses = ['pending', 'inProgress', 'completed', 'cancelled'] as const;
export type OrderStatus = (typeof orderStatuses)[number];

export const nextStatuses: Record<OrderStatus, OrderStatus[]> = {
  pending: ['inProgress', 'cancelled'],
  inProgress: ['completed', 'cancelled'],
  completed: [],
  cancelled: [],
};

export function hasOrderEnded({ status }: { status: string }): boolean {
  return status === 'completed' || status === 'cancelled';
}

export const stepStatuses = ['notStarted', 'inProgress', 'completed'] as const;
export type StepStatus = (typeof stepStatuses)[number];

export function stepStatus({ completed, inProgress }: OrderStep): StepStatus {
  if (completed) return 'completed';
  return inProgress ? 'inProgress' : 'notStarted';
}

export function orderPriceBasis({ tier, isPriceAgreed }: Pick<Order, 'tier' | 'isPriceAgreed'>): PriceBasis {
  return isPriceAgreed ? 'fixed' : priceBasis(tier);
}

/** Only a tier with a minimum has a price to agree on, and only until it is confirmed or work starts. */
export function canAgreePrice({ tier, status, confirmedAt }: Pick<Order, 'tier' | 'status' | 'confirmedAt'>): boolean {
  return status === 'pending' && !confirmedAt && priceBasis(tier) === 'minimum';
}

export const projectMaxLength = 200;
export const descriptionMaxLength = 5000;

const supportSuffix = ' - Technical Support';

/** Support is only for sites that the agency built. */
export function canBeSupported(order: Pick<Order, 'category' | 'status'>): boolean {
  return order.category === 'web-dev' && order.status !== 'cancelled';
}

export function projectReference(order: Pick<Order, 'title' | 'orderNumber'>): string {
  return `${order.title} (${order.orderNumber})`;
}

export function supportTitle(reference: string): string {
  return reference + supportSuffix;
}

/** Takes `Shop (ORD-1001) - Technical Support` apart. The last number counts: a project's name may hold another. */
export function parseSupportTitle(title: string): { project: string; orderNumber: string } | undefined {
  const reference = title.endsWith(supportSuffix) ? title.slice(0, -supportSuffix.length) : title;
  const [, project, orderNumber] = /^(.*)\((ORD-\d+)\)$/.exec(reference) ?? [];
  return orderNumber ? { project: project?.trim() ?? '', orderNumber } : undefined;
}

/** The terms ask for half before work starts. In dollars, rounded to the cent. */
export function depositOf(amount: number): number {
  return Math.round(amount * 50) / 100;
}
