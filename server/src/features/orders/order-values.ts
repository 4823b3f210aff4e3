import type { Tier } from '@brace/contract';
import * as z from 'zod';
import { numberSeries } from '../../platform/records/number-series.ts';
import { searchText } from '../../platform/search/search-text.ts';
import type { OrderRow } from './order-rows.ts';

export const orderParams = z.object({ orderNumber: z.string() });

export const { format: formatOrderNumber, parse: parseOrderNumber, names: isOrder } = numberSeries('ORD', 'orders');

// Only a penetration test may be ordered without a title.
const tierNames: Partial<Record<Tier, string>> = {
  webApp: 'Web application',
  network: 'Network',
  comprehensive: 'Comprehensive',
};

export function orderTitle({ title, tier }: { title: string; tier: Tier }): string {
  return title || (tierNames[tier] ?? tier);
}

export function toCents(dollars: number): number {
  return Math.round(dollars * 100);
}

export function toDollars(cents: number): number {
  return cents / 100;
}

export function orderSearchText(order: Pick<OrderRow, 'number' | 'title' | 'tier'>): string {
  return searchText(formatOrderNumber(order.number), orderTitle(order));
}
