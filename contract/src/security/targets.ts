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
  const isSpan = isIpv4(first) && isIpv4(last) && numberOf(first) <= numberOf(last);
  return isSpan && first !== '0.0.0.0' ? [first, last] : undefined;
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

function endsInPath(text: string): boolean {
  const word = text.split(/\s/).at(-1) ?? '';
  return /[/?#]/.test(word.replace(scheme, '')) && hostOf(word) !== undefined;
}

/** A comma in a URL's path or query is part of it, unless a space or another URL follows. */
function splitAtCommas(line: string): string[] {
  const entries: string[] = [];
  let isInPath = false;

  for (const piece of line.split(/(?=[,;])/)) {
    const text = piece.replace(/^[,;]/, '');
    const goesOn: boolean = isInPath && /^\S/.test(text) && !scheme.test(text);
    entries.push(goesOn ? entries.pop() + piece : text);
    isInPath = (goesOn && !/\s/.test(text)) || endsInPath(text);
  }
  return entries;
}

function entriesOf(line: string): string[] {
  return splitAtCommas(line).map(tidy).filter(Boolean).flatMap(splitAtSpaces);
}

/** Splits lists as people paste them into their entries, each once. `isTarget` then tells which to refuse. */
export function splitTargets(texts: string[]): string[] {
  const lines = texts.flatMap((text) => visibleAddress(text).split(/[\p{Cc}\p{Zl}\p{Zp}]/u));
  return [...new Set(lines.flatMap(entriesOf))];
}
