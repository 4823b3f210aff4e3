import type { Tier } from '@brace/contract';
import * as z from 'zod';
import { searchText } from '../../platform/search/search-text.ts';
import type { OrderRow } from './order-rows.ts';

export const orderParams = z.object({ orderNumber: z.string() });

export function formatOrderNumber(number: number): string {
  return `ORD-${number}`;
}

export function parseOrderNumber(text: string): number | undefined {
  // Nine digits always fit PostgreSQL's integer, which fails on a larger value instead of finding nothing.
  const [, digits] = /^ORD-([1-9]\d{0,8})$/i.exec(text) ?? [];
  return digits ? Number(digits) : undefined;
}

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
