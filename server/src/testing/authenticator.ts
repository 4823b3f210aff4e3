import { URI } from 'otpauth';
import type { Clock } from '../platform/time/clock.ts';
import { ana, type Visitor } from './visitor.ts';

export const factorPath = '/api/account/second-factor';

/** Turns the second factor on. `nextCode` moves the clock on to the app's next code, since each is good once. */
export async function linkApp(site: { clock: Clock; passTime(ms: number): void }, visitor: Visitor, totp?: string) {
  const { uri, secret } = (await visitor.post(`${factorPath}/setup`, { currentPassword: ana.password, totp })).json();
  const code = (offsetMs = 0) => URI.parse(uri).generate({ timestamp: site.clock().getTime() + offsetMs });
  const { recoveryCodes } = (await visitor.post(`${factorPath}/confirm`, { totp: code() })).json();

  function nextCode(): string {
    site.passTime(30_000);
    return code();
  }
  return { secret, code, nextCode, recoveryCodes };
}
