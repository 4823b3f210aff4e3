import { createHmac } from 'node:crypto';
import { hashToken } from '../../platform/text/secret-token.ts';

/** The first mail's token is stored only as its hash, so a later mail has this one, which needs no storing. */
export function laterCancelToken(meetingId: string, appSecret: string): string {
  return `${meetingId}.${createHmac('sha256', appSecret).update(`cancel ${meetingId}`).digest('base64url')}`;
}

/** What finds the token's meeting. */
export function meetingKeyOf(token: string, appSecret: string): { id: string } | { cancelTokenHash: string } {
  const [id = ''] = token.split('.');
  const cancelTokenHash = hashToken(token);
  // Compared as hashes, so that the time it takes tells nothing.
  return cancelTokenHash === hashToken(laterCancelToken(id, appSecret)) ? { id } : { cancelTokenHash };
}
