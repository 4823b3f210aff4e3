import type { Instant } from '../../platform/database/tables.ts';
import type { Side } from '../../platform/records/side.ts';

interface SecretRow {
  id: string;
  orderId: string;
  position: number;
  sealedLabel: string;
  /** Gone once it has been erased by hand. */
  sealedValue: string | null;
  createdAt: Instant;
}

export interface SecretEventRow {
  secretId: string;
  position: number;
  event: 'shared' | 'revealed' | 'erased';
  side: Side;
  /** As it was then. */
  name: string;
  at: Instant;
}

declare module '../../platform/database/tables.ts' {
  interface Tables {
    secrets: SecretRow;
    secretEvents: SecretEventRow;
  }
}
