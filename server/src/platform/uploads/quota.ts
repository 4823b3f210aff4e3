import { fieldRefusal } from '../http/api-error.ts';

export const megabyte = 1024 * 1024;

/** Anybody can register or enquire, so the full quota is for those whom the agency has started to work for. */
export const newcomerQuotaMb = 200;

/** The room for the files of a company, or of an enquiry. */
export interface Quota {
  quotaMb: number;
  leftBytes: number;
}

export function refuseOverQuota({ quotaMb, leftBytes }: Quota, bytes: number): void {
  if (bytes > 0 && bytes > leftBytes) throw fieldRefusal('attachments', 'quotaExceeded').with({ quotaMb });
}
