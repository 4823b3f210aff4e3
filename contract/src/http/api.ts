import type { Problem } from './problems.ts';

/** Grows by one whenever the server gains something that a remote may come to need. */
export const apiLevel = 16;

export interface ErrorBody {
  code: string;
  message: string;
  fields?: Record<string, Problem>;
  /** When a limit that lasts longer than a minute ends. */
  retryAt?: string;
  /** With `quotaExceeded`. */
  quotaMb?: number;
  /** The name of a refused file. */
  file?: string;
  /** Why the agency has cancelled the consultation that a link was for. */
  cancellationReason?: string;
}

export const botCheckActions = [
  'register',
  'login',
  'forgot_password',
  'reset_password',
  'enquiry',
  'consultation',
] as const;
export type BotCheckAction = (typeof botCheckActions)[number];
