import type { Feature } from '../platform/feature.ts';
import { hourMs } from '../platform/time/clock.ts';
import { cleanUp } from './clean-up/clean-up.ts';

export const operations: Feature = {
  jobs: [{ name: 'cleanUp', everyMs: hourMs, run: cleanUp }],
};
