import type { RulesContent, RulesVersion, TestRules } from '@brace/contract';
import type { Database } from '../../../platform/database/open-database.ts';
import type { RuleColumns } from '../records/security-rows.ts';
import { testRowOf } from '../records/test-access.ts';

export function linesOf(text: string): string[] {
  return text.split(/\s*\n\s*/).filter(Boolean);
}

function toContent({ targets, exclusions, startsAt, endsAt, contactName, contactPhone }: RuleColumns): RulesContent {
  const contact = contactPhone ? { name: contactName, phone: contactPhone } : null;
  return { targets: linesOf(targets), exclusions: linesOf(exclusions), startsAt, endsAt, contact };
}

/** Newest first. Each of the order's authorisations is one, whichever call it came through. */
export async function versionsOf(database: Database, orderId: string): Promise<RulesVersion[]> {
  const [authorisations, details] = await Promise.all([
    database.selectFrom('orderAuthorisations').selectAll().where('orderId', '=', orderId).orderBy('position').execute(),
    database.selectFrom('testRules').selectAll().where('orderId', '=', orderId).orderBy('position').execute(),
  ]);

  return authorisations
    .map(({ position, targets, statement, name, email, confirmedAt }, index) => {
      const rules = details.findLast((each) => each.position <= position);
      const content = rules ? toContent(rules) : { exclusions: [], startsAt: null, endsAt: null, contact: null };
      return {
        ...content,
        targets: linesOf(targets),
        version: index + 1,
        statement,
        confirmedBy: { name, email },
        confirmedAt,
      };
    })
    .reverse();
}

export function proposalOf(database: Database, orderId: string) {
  return database.selectFrom('ruleProposals').selectAll().where('orderId', '=', orderId).executeTakeFirst();
}

export async function readRules(database: Database, orderId: string, now: Date): Promise<TestRules> {
  const versions = await versionsOf(database, orderId);
  const row = await proposalOf(database, orderId);
  const { startsAt, endsAt } = versions[0] ?? {};
  const instant = now.toISOString();

  return {
    versions,
    proposal: row ? { ...toContent(row), id: row.id, proposedBy: row.proposedBy, proposedAt: row.proposedAt } : null,
    revision: versions.length + (await testRowOf(database, orderId)).proposalsMade,
    isOutsideWindow: Boolean(startsAt && endsAt && (instant < startsAt || instant > endsAt)),
  };
}
