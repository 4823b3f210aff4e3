import type { ClientReference } from '@brace/contract';
import { joinFacts } from '@brace/shared-ui';

/** "Ana Petrova · Petrova's Bakery" */
export function nameWithCompany({ name, companyName }: ClientReference): string {
  return joinFacts([name, companyName]);
}
