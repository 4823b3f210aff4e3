import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';

const cipherName = 'aes-256-gcm';
const nonceLength = 12;
const authTagLength = 16;

/** Each record has a key of its own for each purpose, so that a sealed text cannot be copied to another. */
export function sealingKey(appSecret: string, recordId: string, purpose: string): Buffer {
  return Buffer.from(hkdfSync('sha256', appSecret, recordId, purpose, 32));
}

/** Encrypts it, so that a copy of the database does not tell it. */
export function seal(text: string, key: Buffer): string {
  const nonce = randomBytes(nonceLength);
  const cipher = createCipheriv(cipherName, key, nonce, { authTagLength });
  return Buffer.concat([nonce, cipher.update(text), cipher.final(), cipher.getAuthTag()]).toString('base64url');
}

/** Gives nothing once the app secret has been changed. */
export function unseal(sealed: string, key: Buffer): string | undefined {
  const bytes = Buffer.from(sealed, 'base64url');
  const nonce = bytes.subarray(0, nonceLength);
  try {
    const decipher = createDecipheriv(cipherName, key, nonce, { authTagLength });
    decipher.setAuthTag(bytes.subarray(-authTagLength));
    return Buffer.concat([decipher.update(bytes.subarray(nonceLength, -authTagLength)), decipher.final()]).toString();
  } catch {
    return undefined;
  }
}
