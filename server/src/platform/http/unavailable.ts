import type { FailedPart } from '../faults/outage.ts';
import { ApiError } from './api-error.ts';

export const retryAfterSeconds = 5;

const messages: Record<FailedPart, string> = {
  database: 'The database is unavailable. Please try again shortly.',
  storage: 'The storage is full or unavailable. Please try again shortly.',
};

export function unavailable(part: FailedPart): ApiError {
  return new ApiError(503, `${part}Unavailable`, messages[part]);
}
