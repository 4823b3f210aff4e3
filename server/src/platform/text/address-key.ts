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
