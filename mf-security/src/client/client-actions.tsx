import { newRetest, type TestOverview } from '@brace/contract';
import { Alert, Button, ButtonAnchor, FormActions, hasDraft, Icon, TextAreaField, write } from '@brace/shared-ui';
import { FormDialog, useTypedForm } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { BadgeCheck, FileText } from 'lucide';
import { useState } from 'react';
import type { TestProps } from '../test/addresses.ts';
import { offersReport, pdfLink } from '../test/reports-card.tsx';
import { isLockedOut, openRetestOf, totalOf } from '../test/test-queries.ts';

const retestFormName = ({ order }: TestOverview) => `mf-security.retest.${order.id}`;

function RetestDialog({ overview, onClosed }: { overview: TestOverview; onClosed: () => void }) {
  const { t } = useTranslation();
  const { form, field } = useTypedForm(newRetest, { message: '' });
  const { order, counts } = overview;
  const params = { orderNumber: order.orderNumber };
  const open = totalOf(counts, 'open');

  return (
    <FormDialog
      name={retestFormName(overview)}
      title={t('retest.request')}
      saveLabel={t('retest.send')}
      form={form}
      save={({ values }, call) => write('POST /api/orders/:orderNumber/retest', { params, body: values }, call)}
      onClosed={onClosed}
    >
      <p>{t('retest.text')}</p>
      {open > 0 && <Alert tone="info">{t('retest.stillOpen', { open })}</Alert>}
      <TextAreaField {...field('message')} rows={3} label={t('retest.message')} />
    </FormDialog>
  );
}

/** Not before there is something to test again, since a click would use it up. */
function offersRetest(overview: TestOverview): boolean {
  const { order, reports, retestsLeft } = overview;
  const isDelivered = reports.length > 0 || order.status === 'completed';
  return isDelivered && retestsLeft > 0 && !openRetestOf(overview) && !isLockedOut(overview);
}

export function ClientActions({ test, overview }: { test: TestProps; overview: TestOverview }) {
  const { t } = useTranslation();
  const [isAsking, setIsAsking] = useState(() => hasDraft(retestFormName(overview)));
  const { reports } = overview;

  return (
    <FormActions>
      {reports.length > 0 && offersReport(overview) && (
        <ButtonAnchor variant="secondary" {...pdfLink(test, 'report')}>
          <Icon icon={FileText} size={18} />
          {t('reports.report')}
        </ButtonAnchor>
      )}
      {reports.some(({ letterStatus }) => letterStatus === 'current') && (
        <ButtonAnchor variant="secondary" {...pdfLink(test, 'letter')}>
          <Icon icon={BadgeCheck} size={18} />
          {t('reports.letter')}
        </ButtonAnchor>
      )}
      {offersRetest(overview) && <Button onClick={() => setIsAsking(true)}>{t('retest.request')}</Button>}
      {isAsking && <RetestDialog overview={overview} onClosed={() => setIsAsking(false)} />}
    </FormActions>
  );
}
