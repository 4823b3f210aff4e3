import type { BotCheckAction } from '@brace/contract';
import type { Challenge } from 'altcha-lib';
import { ApiError } from '../http/api-error.ts';

export interface BotCheck {
  /** Throws unless the token is fresh, unused and made for this action. */
  verify(token: string, action: BotCheckAction): Promise<void>;
  /** Absent when the browser gets its challenges from an outside provider. */
  createChallenge?(action: BotCheckAction): Promise<Challenge>;
}

export function botCheckFailed(): ApiError {
  const message = 'recaptchaToken: The bot check failed. Please try again with a new token.';
  return new ApiError(400, 'botCheckFailed', message, { recaptchaToken: 'invalid' });
}
