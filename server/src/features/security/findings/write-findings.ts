import { randomUUID } from 'node:crypto';
import { type FindingChange, maxFindings, type NewFinding, type Severity } from '@brace/contract';
import type { OperandExpression } from 'kysely';
import type { Database } from '../../../platform/database/open-database.ts';
import { ApiError, invalidFields } from '../../../platform/http/api-error.ts';
import { dropUnsentAbout } from '../../../platform/mail/mail-topics.ts';
import type { Account } from '../../../platform/records/account.ts';
import type { Act } from '../../../platform/records/act.ts';
import { nextPosition } from '../../../platform/records/positions.ts';
import { refuseIfChanged } from '../../../platform/records/versions.ts';
import { searchText } from '../../../platform/search/search-text.ts';
import { auditTest } from '../records/security-audit.ts';
import type { Evidence } from '../records/security-rows.ts';
import { guardFindings, lockStartedTest } from '../records/test-access.ts';
import { announceCritical, giveVerdict, saveFinding } from './change-state.ts';
import { scoreVector } from './cvss.ts';
import { addEvidence } from './evidence.ts';
import { findingMessages, lockFinding, noSuchFinding, scoreOf } from './read-findings.ts';

type WithImages<Fields> = Fields & { images: Evidence[] };

/** A vector decides, so that a severity never contradicts the score beside it. */
function ratingOf(vector: string | undefined, chosen: Severity | null | undefined) {
  if (vector) {
    const { cvss, score, severity } = scoreVector(vector);
    return { cvss, severity, scoreTenths: Math.round(score * 10) };
  }
  if (!chosen) throw invalidFields({ severity: 'required' });
  return { cvss: '', severity: chosen, scoreTenths: null };
}

export async function draftFinding(
  transaction: Database,
  orderNumber: string,
  { images, cvss, severity, ...texts }: WithImages<NewFinding>,
  act: Act<Account>,
) {
  const rating = ratingOf(cvss, severity);
  const { order } = await lockStartedTest(transaction, 'staff', orderNumber, act);
  await guardFindings(transaction, order, act.actor);
  const others = await transaction.selectFrom('findings').select('id').where('orderId', '=', order.id).execute();
  if (others.length >= maxFindings) {
    throw new ApiError(409, 'tooManyFindings', `A test can have at most ${maxFindings} findings.`);
  }

  const id = randomUUID();
  await transaction
    .insertInto('findings')
    .values({
      ...texts,
      ...rating,
      id,
      orderId: order.id,
      position: await nextPosition(transaction, 'findings', { orderId: order.id }),
      state: 'draft',
      searchText: searchText(texts.title),
      createdAt: act.now.toISOString(),
    })
    .execute();
  await addEvidence(transaction, id, images);
  await auditTest(transaction, 'findingDrafted', order, act);
  return { id, severity: rating.severity, score: scoreOf(rating) };
}

export async function changeFinding(
  transaction: Database,
  id: string,
  { images, version, state, note, checkedOn, ...edit }: WithImages<FindingChange>,
  act: Act<Account>,
): Promise<void> {
  const { order, row } = await lockFinding(transaction, 'staff', id, act);
  refuseIfChanged(row, version);

  if (Object.keys(edit).length > 0 || images.length > 0) {
    const { cvss = edit.severity ? '' : row.cvss, severity = row.severity, title = row.title } = edit;
    const rating = ratingOf(cvss, severity);
    await saveFinding(transaction, id, { ...edit, ...rating, searchText: searchText(title) });
    await addEvidence(transaction, id, images);

    const hasBecomeCritical = rating.severity === 'critical' && row.severity !== 'critical';
    const isUnresolved = row.state !== 'draft' && (state ?? row.state) !== 'fixed';
    if (hasBecomeCritical && isUnresolved) await announceCritical(transaction, order, row, act);
    await auditTest(transaction, 'findingEdited', order, act, { finding: row.number });
  }
  if (state) await giveVerdict(transaction, { order, row }, { state, note, checkedOn }, act);
}

/** With their evidence, history and conversations. */
export async function deleteFindings(transaction: Database, ids: OperandExpression<string>, act: Act): Promise<void> {
  const evidence = await transaction.selectFrom('findingEvidence').select('id').where('subjectId', 'in', ids).execute();
  await act.discardUploads(evidence.map(({ id }) => id));
  await findingMessages.erase(transaction, ids, act);
  await transaction.deleteFrom('idempotencyKeys').where('recordId', 'in', ids).execute();
  await transaction.deleteFrom('findings').where('id', 'in', ids).execute();
}

/** A published one too, since it may be on another client's order by mistake. A report that has it stays as it is. */
export async function removeFinding(transaction: Database, id: string, act: Act<Account>): Promise<void> {
  const { order, row } = await lockFinding(transaction, 'staff', id, act);
  await deleteFindings(transaction, transaction.selectFrom('findings').select('id').where('id', '=', id), act);
  await dropUnsentAbout(transaction, id);
  await auditTest(transaction, 'findingRemoved', order, act, { finding: row.number });
}

export function findEvidence(database: Database, id: string) {
  return database.selectFrom('findingEvidence').selectAll().where('id', '=', id).executeTakeFirstOrThrow(noSuchFinding);
}

export async function removeEvidence(transaction: Database, id: string, act: Act<Account>): Promise<void> {
  const { subjectId } = await findEvidence(transaction, id);
  const { order, row } = await lockFinding(transaction, 'staff', subjectId, act);

  await transaction.deleteFrom('findingEvidence').where('id', '=', id).execute();
  await act.discardUploads([id]);
  await auditTest(transaction, 'findingEdited', order, act, { finding: row.number });
}
