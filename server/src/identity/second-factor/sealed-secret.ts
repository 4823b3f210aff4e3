import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';

const cipherName = 'aes-256-gcm';
const nonceLength = 12;
const authTagLength = 16;

/** Each account has a key of its own, so that a secret cannot be copied to another. */
function keyFor(appSecret: string, userId: string): Buffer {
  return Buffer.from(hkdfSync('sha256', appSecret, userId, 'second factor', 32));
}

/** Encrypted, so that a copy of the database yields no codes. */
export function seal(secret: string, appSecret: string, userId: string): string {
  const nonce = randomBytes(nonceLength);
  const cipher = createCipheriv(cipherName, keyFor(appSecret, userId), nonce, { authTagLength });
  return Buffer.concat([nonce, cipher.update(secret), cipher.final(), cipher.getAuthTag()]).toString('base64url');
}

/** Gives nothing once the app secret has been changed. */
export function unseal(sealed: string, appSecret: string, userId: string): string | undefined {
  const bytes = Buffer.from(sealed, 'base64url');
  const nonce = bytes.subarray(0, nonceLength);
  try {
    const decipher = createDecipheriv(cipherName, keyFor(appSecret, userId), nonce, { authTagLength });
    decipher.setAuthTag(bytes.subarray(-authTagLength));
    return Buffer.concat([decipher.update(bytes.subarray(nonceLength, -authTagLength)), decipher.final()]).toString();
  } catch {
    return undefined;
  }
}
