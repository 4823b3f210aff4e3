import type { FactorSetup } from '@brace/contract';
import { Secret, TOTP } from 'otpauth';

/** With the defaults, which every authenticator app knows: SHA-1, six digits, 30 seconds. */
export function newTotp(agency: string, email: string): FactorSetup {
  // A colon would end the issuer's name.
  const totp = new TOTP({ issuer: agency.replaceAll(':', ''), label: email, secret: new Secret({ size: 20 }) });
  return { secret: totp.secret.base32, uri: totp.toString() };
}

export function isTotpCode(code: string): boolean {
  return /^\d{6}$/.test(code);
}

/** The 30-second step that the code belongs to. The steps before and after count too, since phones' clocks drift. */
export function stepOf(code: string, secret: string | undefined, now: Date): number | undefined {
  if (!secret || !isTotpCode(code)) return undefined;

  const totp = new TOTP({ secret });
  const timestamp = now.getTime();
  const drift = totp.validate({ token: code, timestamp, window: 1 });
  return drift === null ? undefined : totp.counter({ timestamp }) + drift;
}

// Codes count from one step behind to one ahead, and instances' clocks may differ by another.
const widestGap = 3;

/** A last step that lies far ahead was spent under a clock that has since been put back. */
export function isUnspent(step: number, lastStep: number): boolean {
  return step > lastStep || lastStep - step > widestGap;
}
