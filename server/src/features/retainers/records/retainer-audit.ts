import type { Language, StaffOrder } from '@brace/contract';
import { formatCents, formatMinutes } from '@brace/contract';
import type { AuditActions } from '../../../platform/audit/audit-trail.ts';
import { auditor, changeInWords } from '../../../platform/audit/audit-trail.ts';
import type { Database } from '../../../platform/database/open-database.ts';
import type { Act } from '../../../platform/records/act.ts';
import { dayIn } from '../../../platform/time/calendar-days.ts';
import type en from '../words/locales/en.json';
import { wordsIn } from '../words/words.ts';

type Title = keyof typeof en.audit;
type ValueWords = (value: string, language: Language) => string;

const asTime: ValueWords = (minutes, language) => formatMinutes(Number(minutes), language);
const asPrice: ValueWords = (cents, language) => formatCents(Number(cents), language);
const asDay: ValueWords = (day, language) => dayIn(language, day);

function action(title: Title, subjectKind: 'order' | 'support', inWords: ValueWords): AuditActions[string] {
  return {
    subjectKind,
    values: 'plain',
    apiLevel: 12,
    describe(entry, language) {
      const change = changeInWords(entry, (value) => inWords(value, language));
      return { title: wordsIn(language)(`audit.${title}`), change };
    },
  };
}

export const retainerActions = {
  timeLogged: action('timeLogged', 'order', asTime),
  timeCorrected: action('timeCorrected', 'order', asTime),
  timeRemoved: action('timeRemoved', 'order', asTime),
  timeLoggedOnRequest: action('timeLogged', 'support', asTime),
  timeCorrectedOnRequest: action('timeCorrected', 'support', asTime),
  timeRemovedOnRequest: action('timeRemoved', 'support', asTime),
  tierChosen: action('tierChosen', 'order', asPrice),
  retainerEnding: action('retainerEnding', 'order', asDay),
  retainerResumed: action('retainerResumed', 'order', asDay),
  retainerEnded: action('retainerEnded', 'order', asDay),
};

const record = auditor(retainerActions);

export function auditRetainer(
  transaction: Database,
  action: 'tierChosen' | 'retainerEnding' | 'retainerResumed' | 'retainerEnded',
  { orderNumber, client }: StaffOrder,
  values: { from?: string; to?: string },
  act: Act,
): Promise<void> {
  const subject = { subjectId: orderNumber, label: orderNumber, clientId: client.id };
  return record(transaction, { action, ...subject, ...values }, act);
}

interface AuditedTime {
  orderNumber: string | null;
  request: { id: string; subject: string } | null;
  clientId: string;
}

/** In the history of the entry's request, or else of its order. */
export function auditTime(
  transaction: Database,
  event: 'timeLogged' | 'timeCorrected' | 'timeRemoved',
  { orderNumber, request, clientId }: AuditedTime,
  minutes: { from?: number; to?: number },
  act: Act,
): Promise<void> {
  const subject = request
    ? { action: `${event}OnRequest` as const, subjectId: request.id, label: request.subject }
    : { action: event, subjectId: orderNumber ?? '', label: orderNumber ?? '' };
  return record(transaction, { ...subject, clientId, from: minutes.from?.toString(), to: minutes.to?.toString() }, act);
}
