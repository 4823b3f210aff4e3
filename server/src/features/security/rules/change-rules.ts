import { randomUUID } from 'node:crypto';
import { isTarget, type NewRules, type ProposedRules } from '@brace/contract';
import type { Database } from '../../../platform/database/open-database.ts';
import { ApiError, invalidFields } from '../../../platform/http/api-error.ts';
import { dropUnsentAbout } from '../../../platform/mail/mail-topics.ts';
import { type Account, fullName } from '../../../platform/records/account.ts';
import type { Act } from '../../../platform/records/act.ts';
import { forgetAttempts } from '../../../platform/records/idempotency.ts';
import type { Side } from '../../../platform/records/side.ts';
import { refuseIfChanged } from '../../../platform/records/versions.ts';
import { addDays, endOfDay } from '../../../platform/time/calendar-days.ts';
import { lockOrderOf, recordAuthorisation } from '../../orders/index.ts';
import { auditTest } from '../records/security-audit.ts';
import { tellFounders, tellMembers } from '../records/security-mails.ts';
import type { RuleColumns } from '../records/security-rows.ts';
import { lockTest, refuseIfCancelled, saveTest, testRowOf } from '../records/test-access.ts';
import { proposalOf, readRules } from './read-rules.ts';

function refuseBadTargets(targets: string[]): void {
  const refused = targets.filter((target) => !isTarget(target)).map((target) => `"${target}"`);
  if (refused.length === 0) return;

  const message = `targets: Not a host with a dot, a URL, an IP address or a range: ${refused.join(', ')}.`;
  throw new ApiError(400, 'invalidInput', message, { targets: 'invalid' });
}

function windowOf({ startsAt, endsAt }: ProposedRules, zone: string) {
  const isDay = (edge: string) => !edge.includes('T');
  const start = new Date(isDay(startsAt) ? endOfDay(addDays(startsAt, -1), zone).getTime() + 1 : startsAt);
  const end = isDay(endsAt) ? endOfDay(endsAt, zone) : new Date(endsAt);
  if (end <= start) throw invalidFields({ endsAt: 'endsBeforeStart' });
  return { startsAt: start.toISOString(), endsAt: end.toISOString() };
}

function checkedColumns(rules: ProposedRules, { site }: Act): RuleColumns {
  const { targets, exclusions = [], contact } = rules;
  refuseBadTargets(targets);
  return {
    targets: targets.join('\n'),
    exclusions: exclusions.join('\n'),
    ...windowOf(rules, site.timeZone),
    contactName: contact.name,
    contactPhone: contact.phone,
  };
}

async function closeProposal(transaction: Database, id: string): Promise<void> {
  await transaction.deleteFrom('ruleProposals').where('id', '=', id).execute();
  await forgetAttempts(transaction, id);
  await dropUnsentAbout(transaction, id);
}

/** The call carries the whole rules, so an owner confirms what they saw. It answers a proposal that they have seen. */
export async function confirmRules(transaction: Database, orderNumber: string, rules: NewRules, act: Act<Account>) {
  const order = await lockTest(transaction, 'client', orderNumber, act);
  const columns = checkedColumns(rules, act);
  refuseIfCancelled(order);
  const { versions, revision } = await readRules(transaction, order.id, act.now);
  refuseIfChanged({ version: revision }, rules.version);

  const position = await recordAuthorisation(transaction, order, { ...columns, language: rules.language }, act);
  await transaction
    .insertInto('testRules')
    .values({ ...columns, orderId: order.id, position })
    .execute();

  const proposal = transaction.selectFrom('ruleProposals').select('id').where('orderId', '=', order.id);
  const seen = rules.version === undefined ? proposal.where((where) => where.and(columns)) : proposal;
  const answered = await seen.executeTakeFirst();
  if (answered) await closeProposal(transaction, answered.id);
  return { version: versions.length + 1 };
}

/** It takes the place of an earlier proposal. The confirmed rules hold until an owner confirms this one. */
export async function proposeRules(
  transaction: Database,
  orderNumber: string,
  rules: ProposedRules,
  act: Act<Account>,
) {
  const order = await lockTest(transaction, 'staff', orderNumber, act);
  const columns = checkedColumns(rules, act);
  refuseIfCancelled(order);

  const { proposal: earlier, revision } = await readRules(transaction, order.id, act.now);
  refuseIfChanged({ version: revision }, rules.version);

  if (earlier) await closeProposal(transaction, earlier.id);
  await saveTest(transaction, order.id, { proposalsMade: (await testRowOf(transaction, order.id)).proposalsMade + 1 });
  const id = randomUUID();
  await transaction
    .insertInto('ruleProposals')
    .values({ ...columns, id, orderId: order.id, proposedBy: fullName(act.actor), proposedAt: act.now.toISOString() })
    .execute();

  await tellMembers(transaction, 'proposalMade', order, act, { right: 'owner', recordId: id });
  await auditTest(transaction, 'rulesProposed', order, act);
  return { id };
}

const notFound = () => new ApiError(404, 'notFound', 'There is no such proposal.');

/** An owner declines it, or a founder withdraws it. */
export async function dropProposal(transaction: Database, side: Side, id: string, act: Act<Account>): Promise<void> {
  const order = await lockOrderOf(transaction, side, { table: 'ruleProposals', id, notFound }, act);
  if ((await proposalOf(transaction, order.id))?.id !== id) throw notFound();
  await closeProposal(transaction, id);

  if (side === 'client') await tellFounders(transaction, 'proposalDeclined', order, act);
  else await auditTest(transaction, 'proposalWithdrawn', order, act);
}
