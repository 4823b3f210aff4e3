import { findingLabel, type StaffOrder } from '@brace/contract';
import { type AuditActions, auditor } from '../../../platform/audit/audit-trail.ts';
import type { Database } from '../../../platform/database/open-database.ts';
import type { Act } from '../../../platform/records/act.ts';
import en from '../words/locales/en.json' with { type: 'json' };
import { wordsIn } from '../words/words.ts';

type Action = keyof typeof en.audit;

function described(action: Action): AuditActions[string] {
  return {
    subjectKind: 'order',
    values: 'plain',
    apiLevel: 13,
    describe: ({ to }, language) => ({ title: wordsIn(language)(`audit.${action}`), change: to }),
  };
}

const actions = Object.keys(en.audit) as Action[];

/** One for each of the words under `audit`. */
export const securityActions = Object.fromEntries(actions.map((action) => [action, described(action)]));

const record = auditor(securityActions);

/** It takes numbers alone, so that no word of a finding can get into the trail. */
export function auditTest(
  transaction: Database,
  action: Action,
  { orderNumber, client }: StaffOrder,
  act: Act,
  { finding, version }: { finding?: number | null; version?: number } = {},
): Promise<void> {
  const to = [finding && findingLabel(finding), version && `v${version}`].filter(Boolean).join();
  return record(transaction, { action, subjectId: orderNumber, label: orderNumber, clientId: client.id, to }, act);
}
