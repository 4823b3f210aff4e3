import { hash, verify } from '@node-rs/argon2';

// OWASP's recommendation for argon2id, which is the library's default algorithm.
const cost = { memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 };

// Well formed, so it costs as much to check as a real hash, and all zeros, so no password matches it.
const decoyHash = [
  '$argon2id$v=19',
  `m=${cost.memoryCost},t=${cost.timeCost},p=${cost.parallelism}`,
  'A'.repeat(22),
  'A'.repeat(43),
].join('$');

export function hashPassword(password: string): Promise<string> {
  return hash(password, cost);
}

/** Takes as long without a hash as with one, so the time does not tell whether an account exists. */
export function matchesPassword(passwordHash: string | null | undefined, password: string): Promise<boolean> {
  return verify(passwordHash ?? decoyHash, password);
}
