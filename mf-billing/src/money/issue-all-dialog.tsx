import { type Invoice, type IssuedDrafts, paymentDays } from '@brace/contract';
import { Alert, Badge, Button, Checkbox, Dialog, joinFacts, useSend, write } from '@brace/shared-ui';
import { Refusal, Row } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';
import { invoiceAddress } from '../addresses.ts';
import { LinesTable, Totals } from '../lines/lines-table.tsx';
import styles from './money.module.css';

function Outcomes({ drafts, outcomes }: { drafts: Invoice[]; outcomes: IssuedDrafts }) {
  const { t } = useTranslation();
  const reasons: Record<string, string> = t('refusals', { returnObjects: true });
  const issued = outcomes.filter(({ number }) => number).length;

  return (
    <>
      <Alert tone={issued === outcomes.length ? 'success' : 'error'}>
        {t('issueAll.done', { issued, all: outcomes.length })}
      </Alert>
      <ol>
        {outcomes.map(({ id, number, refusal }) => (
          <Row
            key={id}
            title={drafts.find((draft) => draft.id === id)?.recipient.name ?? ''}
            to={invoiceAddress('staff', { id, number })}
            details={[drafts.find((draft) => draft.id === id)?.subject, refusal && (reasons[refusal] ?? refusal)]}
          >
            <Badge colour={number ? 'green' : 'red'}>{number ?? t('issueAll.notIssued')}</Badge>
          </Row>
        ))}
      </ol>
    </>
  );
}

/** It shows every line, since no bill may reach a client that a founder has not seen. */
export function IssueAllDialog({ drafts, onClosed }: { drafts: Invoice[]; onClosed: () => void }) {
  const { t } = useTranslation();
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const [outcomes, setOutcomes] = useState<IssuedDrafts>();
  const chosen = drafts.filter(({ id }) => !leftOut.includes(id)).map(({ id, version }) => ({ id, version }));

  const issuing = useSend<void, IssuedDrafts>({
    send: (_nothing, call) => write('POST /api/staff/drafts/issue', { body: { drafts: chosen } }, call),
    onSent: setOutcomes,
  });

  if (outcomes) {
    return (
      <Dialog key="outcomes" title={t('issueAll.title')} onClosed={onClosed}>
        <Outcomes drafts={drafts} outcomes={outcomes} />
      </Dialog>
    );
  }

  const button = (
    <Button
      disabled={chosen.length === 0}
      isBusy={issuing.isSending}
      busyLabel={t('ui.working')}
      onClick={() => issuing.send()}
    >
      {t('issueAll.send', { number: chosen.length })}
    </Button>
  );
  return (
    <Dialog
      wide
      title={t('issueAll.title')}
      closeLabel={t('ui.records.back')}
      action={button}
      isBusy={issuing.isSending}
      onClosed={onClosed}
    >
      <p>{t('issueAll.text', { days: paymentDays })}</p>
      {drafts.map((draft) => (
        <div key={draft.id} className={styles.draft}>
          <Checkbox
            label={<strong>{joinFacts([draft.recipient.name, draft.subject])}</strong>}
            hint={!draft.recipient.address && t('draft.noAddress')}
            checked={!leftOut.includes(draft.id)}
            onChange={({ target }) =>
              setLeftOut(target.checked ? leftOut.filter((id) => id !== draft.id) : [...leftOut, draft.id])
            }
          />
          <LinesTable lines={draft.lines} />
          <Totals priced={draft} />
        </div>
      ))}
      <Refusal error={issuing.failure} />
    </Dialog>
  );
}
