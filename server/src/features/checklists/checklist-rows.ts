import type { ChecklistItem } from '@brace/contract';

interface ChecklistItemRow extends ChecklistItem {
  orderId: string;
  position: number;
}

declare module '../../platform/database/tables.ts' {
  interface Tables {
    checklistItems: ChecklistItemRow;
  }
}
