import type { SeverityCount, TestOverview } from '@brace/contract';
import { apiOf } from '@brace/shared-ui';
import { useRecord } from '@brace/shared-ui/records';
import type { TestProps } from './addresses.ts';

export function useOverview({ side, orderNumber }: TestProps, everyMs?: number) {
  return useRecord(`${apiOf[side]}/orders/:orderNumber/test`, { params: { orderNumber } }, everyMs);
}

export function useRules({ side, orderNumber }: TestProps, everyMs?: number) {
  return useRecord(`${apiOf[side]}/orders/:orderNumber/rules`, { params: { orderNumber } }, everyMs);
}

export const isLockedOut = ({ requiresTwoStep, hasTwoStep }: TestOverview) => requiresTwoStep && !hasTwoStep;

export const openRetestOf = ({ retests }: TestOverview) => retests.find(({ finishedAt }) => !finishedAt);

export function totalOf(counts: SeverityCount[], state: Exclude<keyof SeverityCount, 'severity'>): number {
  return counts.reduce((total, count) => total + count[state], 0);
}
