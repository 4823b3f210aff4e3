import { fieldRefusal } from '../http/api-error.ts';

/** A company's room for files. */
export interface Quota {
  quotaMb: number;
  leftBytes: number;
}

export function refuseOverQuota({ quotaMb, leftBytes }: Quota, bytes: number): void {
  if (bytes > 0 && bytes > leftBytes) throw fieldRefusal('attachments', 'quotaExceeded').with({ quotaMb });
}
