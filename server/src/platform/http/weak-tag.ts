import { createHash } from 'node:crypto';

/** An `ETag`. It is weak, so that it holds for every compressed form and a proxy leaves it as it is. */
export function weakTagOf(content: string | Buffer): string {
  return `W/"${createHash('sha256').update(content).digest('base64url').slice(0, 22)}"`;
}
