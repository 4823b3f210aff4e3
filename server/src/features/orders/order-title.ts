import type { Tier } from '@brace/contract';

// Only a penetration test may be ordered without a title.
const tierNames: Partial<Record<Tier, string>> = {
  webApp: 'Web application',
  network: 'Network',
  comprehensive: 'Comprehensive',
};

export function orderTitle({ title, tier }: { title: string; tier: Tier }): string {
  return title || (tierNames[tier] ?? tier);
}
