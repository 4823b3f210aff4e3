import { emergencyHours, type Slots } from '@brace/contract';
import { Muted, PhoneLink, queryClient, RichText, read } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { useAmounts } from '../amounts/use-amounts.ts';
import styles from './cover.module.css';
import { EmergencyBox } from './emergency-box.tsx';
import { LoadedCover } from './loaded-cover.tsx';
import { EmergencyCover, WhoPays } from './who-pays.tsx';

export default function NewRequestCover({ orderNumber, ...choice }: Slots['request.form']) {
  const { t } = useTranslation();
  const { money } = useAmounts();
  const query = useQuery(
    {
      queryKey: ['/api/cover', orderNumber],
      queryFn: ({ signal }) => read('/api/cover', { query: { orderNumber: orderNumber || undefined }, signal }),
      // The form would jump with each choice of an order.
      placeholderData: keepPreviousData,
    },
    queryClient,
  );
  const hourlyCents = query.data?.emergencyOfferCents ?? null;

  return (
    <div className={styles.cover}>
      <div aria-live="polite" className={clsx(styles.cover, styles.inForm)}>
        <Muted>{t('cover.title')}</Muted>
        {choice.agreedCents === undefined ? (
          <LoadedCover query={query}>{(coverage) => <WhoPays side="client" coverage={coverage} />}</LoadedCover>
        ) : (
          <EmergencyCover hourlyCents={choice.agreedCents} dueAt={null} />
        )}
      </div>
      {hourlyCents !== null && (
        <EmergencyBox
          {...choice}
          hourlyCents={hourlyCents}
          label={t('emergency.agree', { amount: money(hourlyCents) })}
          hint={<RichText text={t('emergency.hint', { hours: emergencyHours })} tags={{ phone: <PhoneLink /> }} />}
        />
      )}
    </div>
  );
}
