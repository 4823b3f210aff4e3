import type { Coverage, StaffTimeEntry } from '@brace/contract';
import { Alert, Button, Form, FormActions, SendOutcome, useSubmit, write } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';
import { useAmounts } from '../amounts/use-amounts.ts';
import { useRefusalWords } from '../sending/refusals.tsx';
import { TimeFields, useTimeForm } from './time-fields.tsx';

type Subject = { orderNumber: string } | { requestId: string };

interface LogTimeProps {
  on: Subject;
  coverage: Coverage;
}

export const timeFormName = (on: Subject) => `mf-billing.time.${'requestId' in on ? on.requestId : on.orderNumber}`;

function ProposedForm({ on, coverage: { cover, day, retainers } }: LogTimeProps) {
  const { t } = useTranslation();
  const { time } = useAmounts();
  const explain = useRefusalWords();
  const [logged, setLogged] = useState<StaffTimeEntry>();

  const choices = retainers.length > 1 ? retainers : undefined;
  const proposal = (cover === 'retainer' && choices?.[0]?.orderNumber) || (cover ?? 'goodwill');
  const typed = useTimeForm({ minutes: '', note: '', cover: proposal, workedOn: day });
  const submission = useSubmit(typed.form, {
    name: timeFormName(on),
    send({ values }, call) {
      setLogged(undefined);
      return write('POST /api/staff/time', { body: { ...on, ...values } }, call);
    },
    onSent(entry) {
      typed.form.reset();
      setLogged(entry);
    },
  });

  return (
    <Form {...submission.formProps}>
      <TimeFields {...typed} retainers={choices} isReadOnly={submission.isSending} />
      <SendOutcome submission={submission} explain={explain} />
      {logged && (
        <Alert tone="success">
          {t('time.done', { time: time(logged.minutes), cover: t(`time.covers.${logged.cover}`) })}
        </Alert>
      )}
      <FormActions>
        <Button type="submit" isBusy={submission.isSending} busyLabel={t('ui.working')}>
          {t('time.log')}
        </Button>
      </FormActions>
    </Form>
  );
}

/** A page that stays open overnight gets the new day and its cover. The draft keeps what was typed. */
export function LogTimeForm({ on, coverage }: LogTimeProps) {
  const proposal = [timeFormName(on), coverage.day, coverage.cover, coverage.retainers.length];
  return <ProposedForm key={proposal.join()} on={on} coverage={coverage} />;
}
