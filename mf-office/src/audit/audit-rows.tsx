import { auditActions, companyRoles, exportedLists, stepStatuses } from '@brace/contract';
import { useFormat } from '@brace/shared-ui';
import type { RowOf } from '@brace/shared-ui/records';
import { Row } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useAgencyTime } from '../calendar/use-agency-time.ts';
import { addressOf } from '../frame/addresses.ts';

type AuditEntry = RowOf<'/api/staff/audit'>;

const addresses: Partial<Record<string, (id: string) => string>> = addressOf;

/** "Not started → In progress" */
function useChangeWords(): (entry: AuditEntry) => string {
  const { t } = useTranslation();
  const { money } = useFormat();
  const { dateAndTime } = useAgencyTime();

  function inWords({ action, subjectKind }: AuditEntry, value: string): string {
    if (action === 'priceSet') return money(Number(value));
    if (subjectKind === 'meeting' || subjectKind === 'calendar') return dateAndTime(value);
    const role = action === 'memberRoleChanged' && companyRoles.find((each) => each === value);
    if (role) return t(`ui.company.roles.${role}`);
    const status = action === 'stepMoved' && stepStatuses.find((each) => each === value);
    return status ? t(`ui.steps.${status}`) : value;
  }

  return (entry) => {
    if (entry.words) return entry.words.change;
    const values = entry.from === entry.to ? [] : [entry.from, entry.to].filter(Boolean);
    return values.map((value) => inWords(entry, value)).join(' → ');
  };
}

export function AuditRows({ entries, namesSubject }: { entries: AuditEntry[]; namesSubject: boolean }) {
  const { t } = useTranslation();
  const { dateAndTime } = useFormat();
  const changeOf = useChangeWords();

  // A newer server may record what this release has no words for.
  function titleOf({ action, words }: AuditEntry) {
    if (words) return words.title;
    const known = auditActions.find((each) => each === action);
    return known ? t(`audit.actions.${known}`) : action;
  }

  function subjectOf({ subjectKind, subjectId, words }: AuditEntry) {
    if (words) return undefined;
    const list = exportedLists.find((each) => each === subjectId);
    if (list) return t(`${list}.title`);
    return subjectKind === 'list' ? `${subjectId}.csv` : subjectKind === 'order' && subjectId;
  }

  return (
    <ol>
      {entries.map((entry) => (
        <Row
          key={entry.id}
          title={titleOf(entry)}
          to={namesSubject ? (entry.words?.page ?? addresses[entry.subjectKind]?.(entry.subjectId)) : undefined}
          details={[
            namesSubject && subjectOf(entry),
            entry.label,
            changeOf(entry),
            entry.actorName
              ? `${entry.actorName} (${entry.actorEmail})`
              : t(entry.words ? 'audit.portal' : 'audit.command'),
            dateAndTime(entry.at),
          ]}
        />
      ))}
    </ol>
  );
}
