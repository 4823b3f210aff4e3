import * as z from 'zod/mini';
import { visibleAddress } from '../http/text-fields.ts';

const listMarker = /^(?:[-*•–]|\d+[.)])\s+/;
const quoted = /^["'`“„«<](.*)["'`”“»>]$/;
const scheme = /^[a-z][a-z\d+-]*:\/\//i;
const hostName = /^(?:\*\.)?(?:(?!-)[a-z\d_-]{1,63}(?<!-)\.)+[a-z][a-z\d-]{1,62}\.?$/;

const isIpv4 = (text: string) => z.ipv4().safeParse(text).success;
const isIpv6 = (text: string) => z.ipv6().safeParse(text).success;

function numberOf(ipv4: string): number {
  return ipv4.split('.').reduce((value, part) => value * 256 + Number(part), 0);
}

/** The first and last address of `10.0.0.1-10.0.0.50`, or of the same written as `10.0.0.1-50`. */
export function spanOf(text: string): [string, string] | undefined {
  const [, first = '', end = ''] = /^([\d.]+) ?[-–] ?([\d.]+)$/.exec(text) ?? [];
  const last = end.includes('.') ? end : first.replace(/\d+$/, end);
  return isIpv4(first) && isIpv4(last) && numberOf(first) <= numberOf(last) ? [first, last] : undefined;
}

/** Nobody can authorise a test of the whole internet. */
export function isSubnet(text: string): boolean {
  return !text.endsWith('/0') && (z.cidrv4().safeParse(text).success || z.cidrv6().safeParse(text).success);
}

/** The name or the address in a host, a URL or an address, as DNS has it. Nothing for any other text. */
export function hostOf(text: string): string | undefined {
  if (isIpv6(text)) return text.toLowerCase();
  // Without a scheme, what follows an address and a slash is a mistyped range, not a path.
  if (/\s/.test(text) || /^[\d.]+\//.test(text)) return undefined;

  const address = text.replace(scheme, '');
  try {
    const { hostname, username, password } = new URL(`http://${address}`);
    if (username || password || address.startsWith('/')) return undefined;
    if (hostname.startsWith('[')) return hostname.slice(1, -1);
    // The parser would also make an address of `10.1` or `010.0.0.1`.
    if (isIpv4(hostname)) return address.split(/[:/?#]/)[0] === hostname ? hostname : undefined;

    const name = hostname.replace(/^%2A/, '*');
    return hostName.test(name) ? name.replace(/^\*\.|\.$/g, '') : undefined;
  } catch {
    return undefined;
  }
}

/** By its spelling alone. The portal never looks a target up, and never contacts it. */
export function isTarget(text: string): boolean {
  return isSubnet(text) || spanOf(text) !== undefined || hostOf(text) !== undefined;
}

function tidy(text: string): string {
  return text.trim().replace(listMarker, '').replace(quoted, '$1');
}

/** Words that are no targets stay together, so that the refusal can quote them as they were typed. */
function splitAtSpaces(entry: string): string[] {
  const words = entry.split(/\s+/).map(tidy);
  return words.every(isTarget) ? words : [entry];
}

function entriesOf(line: string): string[] {
  const entries = line.split(/[,;]/).map(tidy).filter(Boolean).flatMap(splitAtSpaces);
  // A URL's own query may hold commas.
  const isOneUrl = !entries.every(isTarget) && /[?#]/.test(line) && isTarget(line.trim());
  return isOneUrl ? [line.trim()] : entries;
}

/** Splits lists as people paste them into their entries, each once. `isTarget` then tells which to refuse. */
export function splitTargets(texts: string[]): string[] {
  const lines = texts.flatMap((text) => visibleAddress(text).split(/[\p{Cc}\p{Zl}\p{Zp}]/u));
  return [...new Set(lines.flatMap(entriesOf))];
}
