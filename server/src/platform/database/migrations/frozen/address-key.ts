import { createHash } from 'node:crypto';
import { domainToASCII } from 'node:url';

// The rules for address keys, as migration 020 was released with them. The live rules may change, and these must not.

/** One form for all the spellings of a mailbox. Unlike `foldCase` it keeps ß from ss, which is another mailbox. */
export function addressKey(address: string): string {
  const visible = address
    .replace(/[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu, '')
    .normalize()
    .trim();
  const at = visible.lastIndexOf('@') + 1;
  const domain = visible.slice(at);
  // An older account's domain may be one that cannot exist.
  return withoutCase(visible.slice(0, at)) + (domainToASCII(domain) || withoutCase(domain));
}

function withoutCase(text: string): string {
  // A capital sigma has two lower-case forms.
  return text.normalize('NFKC').toLowerCase().replaceAll('ς', 'σ').normalize('NFKC');
}

export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}
