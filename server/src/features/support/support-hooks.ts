import type { Act } from '../../platform/records/act.ts';

/** What support needs of the features that build on it. */
export interface SupportHooks {
  /** Either side has closed a request, or a founder has deleted one. */
  afterClose(act: Act): void;
}
