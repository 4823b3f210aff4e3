import { createHash } from 'node:crypto';
import { domainToASCII } from 'node:url';
import { visibleAddress } from '@brace/contract';

/** One form for all the spellings of a mailbox. Unlike `foldCase` it keeps ß from ss, which is another mailbox. */
export function addressKey(address: string): string {
  const visible = visibleAddress(address);
  const at = visible.lastIndexOf('@') + 1;
  const domain = visible.slice(at);
  // An older account's domain may be one that cannot exist.
  return withoutCase(visible.slice(0, at)) + (domainToASCII(domain) || withoutCase(domain));
}

/** For counting by address, without keeping the address. */
export function addressDigest(address: string): string {
  return createHash('sha256').update(addressKey(address)).digest('hex');
}

function withoutCase(text: string): string {
  // A capital sigma has two lower-case forms.
  return text.normalize('NFKC').toLowerCase().replaceAll('ς', 'σ').normalize('NFKC');
}

/** One form for all the spellings that differ only in letter case or in how Unicode composes them. */
export function foldCase(text: string): string {
  // Lower case alone would keep ß from SS, and a final ς from σ.
  return text.normalize('NFKC').toLowerCase().toUpperCase().toLowerCase().normalize('NFKC');
}
