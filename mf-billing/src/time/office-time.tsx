import type { StaffTimeEntry, TimeFilters } from '@brace/contract';
import { Badge, Button, hasDraft, useDayFormat } from '@brace/shared-ui';
import { Pages, Row, usePagedList } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';
import { RowFigure } from '../amounts/figures.tsx';
import { useAmounts } from '../amounts/use-amounts.ts';
import { CorrectDialog, correctionFormName, RemoveDialog } from './entry-dialogs.tsx';
import styles from './time.module.css';

const pageSize = 10;
const dialogs = { correct: CorrectDialog, remove: RemoveDialog };
const actions = ['correct', 'remove'] as const;

interface Asked {
  action: keyof typeof dialogs;
  entry: StaffTimeEntry;
}

interface OfficeTimeProps {
  filters: TimeFilters;
  /** For a list across clients. */
  namesClient?: boolean;
}

export function OfficeTime({ filters, namesClient }: OfficeTimeProps) {
  const { t } = useTranslation();
  const { day } = useDayFormat();
  const { time } = useAmounts();
  const list = usePagedList('/api/staff/time', { query: filters }, pageSize);

  // The dialog outlasts its row, to say so when the entry has been billed or removed in the meantime.
  const [asked, setAsked] = useState<Asked>();
  const [hasLoaded, setHasLoaded] = useState(false);
  if (list.data && !hasLoaded) {
    const unfinished = list.data.find((entry) => hasDraft(correctionFormName(entry)));
    setAsked(unfinished && { action: 'correct', entry: unfinished });
    setHasLoaded(true);
  }
  const AskedDialog = asked && dialogs[asked.action];

  function detailsOf({ workedOn, cover, authorName, clientName, orderNumber, request }: StaffTimeEntry) {
    const subject = filters.requestId ? undefined : (request?.subject ?? (namesClient && orderNumber));
    return [namesClient && clientName, subject, day(workedOn), t(`time.covers.${cover}`), authorName];
  }

  function buttonsFor(entry: StaffTimeEntry) {
    if (entry.isBilled) return <Badge colour="grey">{entry.invoice?.number ?? t('time.settled')}</Badge>;
    return actions.map((action) => (
      <Button
        key={action}
        variant="quiet"
        aria-label={`${t(`time.${action}`)}: ${entry.note}`}
        onClick={() => setAsked({ action, entry })}
      >
        {t(`time.${action}`)}
      </Button>
    ));
  }

  return (
    <>
      <Pages list={list} empty={{ title: t('time.empty') }}>
        {(entries) => (
          <ol>
            {entries.map((entry) => (
              <Row key={entry.id} title={entry.note} details={detailsOf(entry)}>
                <span className={styles.duration}>
                  <RowFigure>{time(entry.minutes)}</RowFigure>
                </span>
                {buttonsFor(entry)}
              </Row>
            ))}
          </ol>
        )}
      </Pages>
      {AskedDialog && (
        <AskedDialog
          entry={list.data?.find(({ id }) => id === asked.entry.id) ?? asked.entry}
          onClosed={() => setAsked(undefined)}
        />
      )}
    </>
  );
}
