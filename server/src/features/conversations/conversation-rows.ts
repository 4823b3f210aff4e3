import type { WaitReason } from '@brace/contract';
import type { Instant } from '../../platform/database/tables.ts';
import type { MessageFileRow, MessageRow } from '../../platform/threads/thread.ts';

/** One for each reason that an order's client waits, so that answering one cannot lose another. */
interface WaitingConversationRow {
  /** Its own, since a pending order is in the inbox under the order's. */
  id: string;
  orderId: string;
  reason: WaitReason;
  authorName: string;
  excerpt: string;
  version: number;
  /** Writing again does not send a waiting client to the back of the queue. */
  createdAt: Instant;
}

declare module '../../platform/database/tables.ts' {
  interface Tables {
    orderMessages: MessageRow;
    orderMessageFiles: MessageFileRow;
    waitingConversations: WaitingConversationRow;
  }
}
