type Texts<Column extends string> = Record<Column, string>;
type OptionalTexts<Column extends string> = Record<Column, string | null>;

/** The columns that the backfills up to migration 020 use. A later one declares its own. */
export type ReleasedTables = {
  users: Texts<'id' | 'firstName' | 'lastName' | 'username' | 'email' | 'emailKey' | 'searchText' | 'createdAt'> &
    OptionalTexts<'sharedEmailKey' | 'closedAt'>;
  passwordResets: Texts<'addressKey'>;
  orders: Texts<'id' | 'title' | 'tier' | 'status' | 'searchText'> & { number: number };
  orderNews: Texts<'id'>;
  enquiries: Texts<'id' | 'firstName' | 'lastName' | 'email' | 'phone' | 'company' | 'message' | 'searchText'>;
  supportRequests: Texts<
    'id' | 'subject' | 'category' | 'priority' | 'updatedAt' | 'waitingSince' | 'dueAt' | 'searchText'
  > & { isUrgent: number };
  supportMessages: Texts<'requestId' | 'author' | 'createdAt'> & { position: number };
  meetings: Texts<'id' | 'status' | 'startTime' | 'createdAt'> & OptionalTexts<'guestEmail' | 'guestEmailKey'>;
  outbox: Texts<'id' | 'status' | 'createdAt'> & OptionalTexts<'content' | 'expiresAt'>;
  idempotencyKeys: Texts<'scope' | 'key' | 'createdAt'> & OptionalTexts<'answer' | 'recordId'>;
};
