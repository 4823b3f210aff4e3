import { formatCents } from '@brace/contract';
import type { AuditActions } from '../../../platform/audit/audit-trail.ts';
import { auditor, changeInWords } from '../../../platform/audit/audit-trail.ts';
import type { Database } from '../../../platform/database/open-database.ts';
import type { Act } from '../../../platform/records/act.ts';
import en from '../words/locales/en.json' with { type: 'json' };
import { wordsIn } from '../words/words.ts';

type Name = keyof typeof en.audit;

const pages = { offer: '/office/offers/:id', invoice: '/office/invoices/:id', order: '/office/orders?order=:id' };

/** Each entry's `from` and `to` are cents, or empty. */
function action(name: Name, subjectKind: keyof typeof pages): AuditActions[string] {
  return {
    subjectKind,
    values: 'plain',
    apiLevel: 11,
    page: pages[subjectKind],
    describe(entry, language) {
      const change = changeInWords(entry, (cents) => formatCents(Number(cents), language));
      return { title: wordsIn(language)(`audit.${name}`), change };
    },
  };
}

function subjectKindOf(name: Name): keyof typeof pages {
  if (name === 'orderConfirmed') return 'order';
  return name.startsWith('offer') ? 'offer' : 'invoice';
}

const names = Object.keys(en.audit) as Name[];

/** One for each of the words under `audit`. */
export const billingActions = Object.fromEntries(names.map((name) => [name, action(name, subjectKindOf(name))]));

const record = auditor(billingActions);

interface Subject {
  id: string;
  number: string | null;
  clientId: string | null;
}

export function auditBilling(
  transaction: Database,
  name: Name,
  { id, number, clientId }: Subject,
  cents: { from?: number; to?: number },
  act: Act,
): Promise<void> {
  const change = { action: name, subjectId: id, clientId, label: number ?? '' };
  return record(transaction, { ...change, from: cents.from?.toString(), to: cents.to?.toString() }, act);
}
