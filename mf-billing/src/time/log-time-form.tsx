import type { Coverage, StaffTimeEntry } from '@brace/contract';
import { Alert, Button, Form, FormActions, SendOutcome, useSubmit, write } from '@brace/shared-ui';
import { useRefusalWords } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';
import { useAmounts } from '../amounts/use-amounts.ts';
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

  const typed = useTimeForm({ minutes: '', note: '', cover: '', workedOn: day });
  // Another day may have another cover, which only the server knows.
  const proposal =
    typed.form.watch('workedOn') === day
      ? t('time.proposed', { cover: t(`time.covers.${cover ?? 'goodwill'}`) })
      : t('time.byDay');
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
      <TimeFields {...typed} retainers={retainers} proposal={proposal} isReadOnly={submission.isSending} />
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

/** A page that stays open overnight gets the new day. The draft keeps what was typed. */
export function LogTimeForm({ on, coverage }: LogTimeProps) {
  return <ProposedForm key={`${timeFormName(on)} ${coverage.day}`} on={on} coverage={coverage} />;
}
