import type { Slots } from '@brace/contract';
import { getSiteSettings, useTranslation } from '@brace/shared-ui/runtime';
import { useAmounts } from '../amounts/use-amounts.ts';
import { EmergencyBox } from './emergency-box.tsx';

export default function EmergencyByPhone(choice: Slots['office.request.form']) {
  const { t } = useTranslation();
  const hourlyCents = Math.round(getSiteSettings().prices.emergency * 100);
  const amount = useAmounts().money(hourlyCents);

  return (
    <EmergencyBox
      {...choice}
      hourlyCents={hourlyCents}
      label={t('emergency.agreed', { amount })}
      hint={t('emergency.agreedHint')}
    />
  );
}
