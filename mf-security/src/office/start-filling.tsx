import type { Slots } from '@brace/contract';
import { Alert } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useWindowWords } from '../rules/rules-facts.tsx';
import { useRules } from '../test/test-queries.ts';

function WindowWarning({ orderNumber }: { orderNumber: string }) {
  const { t } = useTranslation();
  const windowWords = useWindowWords();
  const { data, isError } = useRules({ side: 'staff', orderNumber });
  const current = data?.versions[0];

  if (!data) return isError && <Alert tone="error">{t('test.failed')}</Alert>;
  if (!current) return null;
  return (
    <>
      {data.isOutsideWindow && <Alert tone="info">{t('rules.outsideWindow', { window: windowWords(current) })}</Alert>}
      {!current.startsAt && <Alert tone="info">{t('rules.targetsAlone')}</Alert>}
      {data.proposal && <Alert tone="info">{t('rules.unconfirmed')}</Alert>}
    </>
  );
}

export default function BeforeStartingTest({ orderNumber, category, action }: Slots['office.order.changing']) {
  return category === 'pentest' && action === 'start' && <WindowWarning orderNumber={orderNumber} />;
}
