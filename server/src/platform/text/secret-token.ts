import { createHash, createHmac, randomBytes } from 'node:crypto';

export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

/** Only this is stored, so a copy of the database opens nothing. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

/** Only the server can work it out. Each purpose has a key of its own, so that one's digest is of no use for another. */
export function keyedDigest(appSecret: string, purpose: string, text: string): string {
  const key = createHmac('sha256', appSecret).update(purpose).digest();
  return createHmac('sha256', key).update(text).digest('hex');
}
