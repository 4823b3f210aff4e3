import * as z from 'zod/mini';
import { instant } from '../http/instant.ts';
import { packageName } from './manifest-names.ts';

export const browserError = z.object({
  package: packageName,
  version: z.string().check(z.maxLength(32)),
  path: z.string().check(z.maxLength(200)),
  message: z.string().check(z.maxLength(2000)),
});
export type BrowserError = z.infer<typeof browserError>;

/** What browsers have reported of one version of a package. `message` and `path` are a stranger's text. */
export const packageFailure = z.object({
  package: z.string(),
  version: z.string(),
  count: z.int(),
  lastAt: instant,
  /** Of the report that the founders were told of, and until then of the first crash or, with none, the first report. */
  message: z.string(),
  path: z.string(),
  /** Such as `mf-orders/src/progress/board.tsx:31`. Empty if the report names no line that has a source map. */
  source: z.string(),
  /** When the founders were told. */
  alertedAt: z.nullable(instant),
  /** Empty unless the version is live, has an earlier one, and has crashed. */
  rollbackCommand: z.string(),
});
export type PackageFailure = z.infer<typeof packageFailure>;
