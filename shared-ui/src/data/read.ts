import type { Reads } from '@brace/contract';
import { request } from '@brace/shared-ui/runtime';
import { callUrl, type UrlParts } from './call-url.ts';

/** How long a call may stay silent before it counts as unanswered. */
export const silenceLimitMs = 30_000;

interface ReadOptions {
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

/** A call that needs no parameter and no query may leave its input out. */
type Rest<Input> = Record<never, never> extends Input ? [input?: Input & ReadOptions] : [input: Input & ReadOptions];

/** A GET that gives up on a silent server, so that no screen loads for ever or passes old data off as current. */
export function read<Path extends keyof Reads>(
  path: Path,
  ...rest: Rest<Reads[Path]['input']>
): Promise<Reads[Path]['answer']>;
export function read(path: string, input: UrlParts & ReadOptions = {}) {
  return request({ url: callUrl(path, input), timeout: silenceLimitMs, headers: input.headers, signal: input.signal });
}
