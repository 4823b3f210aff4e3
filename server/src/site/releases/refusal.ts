import { ApiError } from '../../platform/http/api-error.ts';

/** The gate's "no". Its message names the cause. */
export class Refusal extends ApiError {
  constructor(reason: string) {
    super(422, 'releaseRefused', reason);
  }
}

export const nothingLive = () =>
  new Refusal('Nothing is live yet. Start the portal once first, with the same DATA_DIR');
