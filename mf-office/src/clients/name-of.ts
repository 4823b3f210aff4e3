import type { ClientReference } from '@brace/contract';
import { joinFacts } from '@brace/shared-ui';

export function nameOf({ firstName, lastName }: { firstName: string; lastName: string }): string {
  return `${firstName} ${lastName}`;
}

/** "Ana Petrova · Petrova's Bakery" */
export function nameWithCompany({ name, companyName }: ClientReference): string {
  return joinFacts([name, companyName]);
}
