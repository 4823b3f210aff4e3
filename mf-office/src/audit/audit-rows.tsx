import { auditActions, companyRoles, exportedLists, stepStatuses } from '@brace/contract';
import { useFormat } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useAgencyTime } from '../calendar/use-agency-time.ts';
import type { RowOf } from '../data/staff-api.ts';
import { addressOf } from '../frame/addresses.ts';
import { Row } from '../lists/row.tsx';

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
    const values = entry.from === entry.to ? [] : [entry.from, entry.to].filter(Boolean);
    return values.map((value) => inWords(entry, value)).join(' → ');
  };
}

export function AuditRows({ entries, namesSubject }: { entries: AuditEntry[]; namesSubject: boolean }) {
  const { t } = useTranslation();
  const { dateAndTime } = useFormat();
  const changeOf = useChangeWords();

  // A newer server may record what this release has no words for.
  function titleOf({ action }: AuditEntry) {
    const known = auditActions.find((each) => each === action);
    return known ? t(`audit.actions.${known}`) : action;
  }

  function subjectOf({ subjectKind, subjectId }: AuditEntry) {
    const list = exportedLists.find((each) => each === subjectId);
    return list ? t(`${list}.title`) : subjectKind === 'order' && subjectId;
  }

  return (
    <ol>
      {entries.map((entry) => (
        <Row
          key={entry.id}
          title={titleOf(entry)}
          to={namesSubject ? addresses[entry.subjectKind]?.(entry.subjectId) : undefined}
          details={[
            namesSubject && subjectOf(entry),
            entry.label,
            changeOf(entry),
            entry.actorName ? `${entry.actorName} (${entry.actorEmail})` : t('audit.command'),
            dateAndTime(entry.at),
          ]}
        />
      ))}
    </ol>
  );
}
