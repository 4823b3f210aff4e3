import { BlockList, isIP } from 'node:net';
import { domainToUnicode } from 'node:url';
import { type FindingWording, hostOf, isSubnet, type StaffOrder, spanOf, splitTargets } from '@brace/contract';
import { withoutCodeBlocks } from '@brace/contract/markdown';
import type { Database } from '../../../platform/database/open-database.ts';
import type { Account } from '../../../platform/records/account.ts';
import { comesAfter, unknownCursor } from '../../../platform/records/paging.ts';
import { matchesSearch } from '../../../platform/search/search-text.ts';
import { formatOrderNumber } from '../../orders/index.ts';
import { hasTwoStep, protectedCompanies } from '../records/test-access.ts';
import { versionsOf } from '../rules/read-rules.ts';
import { findingFor } from './read-findings.ts';

const gap = '[…]';
const pageSize = 20;

const nameInText = /[\p{L}\p{N}_-]+(?:\.[\p{L}\p{N}_-]+)+/gu;
const addressInText = /\d{1,3}(?:\.\d{1,3}){3}|[\da-f]{0,4}(?::[\da-f]{0,4}){2,7}/gi;

const familyOf = (address: string) => (address.includes(':') ? 'ipv6' : 'ipv4');

/** Names that share their last two parts, such as `api.shop.example` and `shop.example`, count as one client's. */
const domainOf = (host: string) => host.split('.').slice(-2).join('.');

function scrubberFor(targets: string[], names: string[]) {
  const addresses = new BlockList();
  const domains: string[] = [];

  for (const target of targets) {
    const span = spanOf(target);
    const host = hostOf(target);
    const [network = '', prefix] = target.split('/');
    if (isSubnet(target)) addresses.addSubnet(network, Number(prefix), familyOf(network));
    else if (span) addresses.addRange(...span);
    else if (host && isIP(host)) addresses.addAddress(host, familyOf(host));
    else if (host) domains.push(domainOf(host), domainToUnicode(domainOf(host)));
  }

  // Also inside another name, as in `shop.example.attacker.test`.
  const isTheirName = (name: string) => domains.some((domain) => domain && name.toLowerCase().includes(domain));
  const isTheirAddress = (address: string) => isIP(address) > 0 && addresses.check(address, familyOf(address));
  const escaped = names.filter(Boolean).map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  const theirNames = new RegExp(`(?<![\\p{L}\\p{N}])(?:${escaped.join('|')})(?![\\p{L}\\p{N}])`, 'giu');

  return (text: string) =>
    text
      .replace(nameInText, (name) => (isTheirName(name) ? gap : name))
      .replace(addressInText, (address) => (isTheirAddress(address) ? gap : address))
      .replace(theirNames, gap);
}

/** Whatever names a system in the order's rules or findings. Older rules are free text, so each word is tried too. */
async function targetsOf(database: Database, order: StaffOrder): Promise<string[]> {
  const versions = await versionsOf(database, order.id);
  const findings = await database.selectFrom('findings').select('target').where('orderId', '=', order.id).execute();
  const texts = [
    ...versions.flatMap(({ targets, exclusions }) => [...targets, ...exclusions]),
    ...findings.map(({ target }) => target),
  ];
  return [...splitTargets(texts), ...texts.flatMap((text) => text.split(/[\s()]/)), order.title];
}

/** Its images and its target stay behind, and so do the description's code blocks, which quote what was found. */
export async function wordingOf(database: Database, reader: Account, id: string): Promise<FindingWording> {
  const { order, row } = await findingFor(database, 'staff', reader, id);
  const { companyName, name } = order.client;
  const scrub = scrubberFor(await targetsOf(database, order), [companyName, name, order.orderNumber]);

  return {
    title: scrub(row.title),
    severity: row.severity,
    cvss: row.cvss,
    description: scrub(withoutCodeBlocks(row.description)),
    remediation: scrub(row.remediation),
  };
}

/** Of all clients, newest first. */
export async function searchFindings(
  database: Database,
  reader: Account,
  { search, limit = pageSize, before }: { search?: string; limit?: number; before?: string },
) {
  let query = database
    .selectFrom('findings')
    .innerJoin('orders', 'orders.id', 'orderId')
    .select(['findings.id', 'findings.title', 'severity', 'orders.number']);
  if (!(await hasTwoStep(database, reader))) query = query.where('companyId', 'not in', protectedCompanies(database));
  if (search) query = query.where(await matchesSearch(database, search, ['findings']));
  if (before) {
    const last = database.selectFrom('findings').select('createdAt').where('id', '=', before);
    const { createdAt } = await last.executeTakeFirstOrThrow(unknownCursor);
    query = query.where(comesAfter({ 'findings.createdAt': createdAt, 'findings.id': before }, 'desc'));
  }

  const rows = await query.orderBy('findings.createdAt', 'desc').orderBy('findings.id', 'desc').limit(limit).execute();
  return rows.map(({ number, ...row }) => ({ ...row, orderNumber: formatOrderNumber(number) }));
}
