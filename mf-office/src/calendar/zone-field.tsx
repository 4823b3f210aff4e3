import { SelectField } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import type { UseFormRegisterReturn } from 'react-hook-form';

/** The zone in which the other side's mail states the time. */
export function ZoneField(field: UseFormRegisterReturn & { error?: string }) {
  const { t } = useTranslation();

  return (
    <SelectField {...field} label={t('calendar.booking.zone')} hint={t('calendar.booking.zoneHint')}>
      <option value="">{t('calendar.booking.usualZone')}</option>
      {Intl.supportedValuesOf('timeZone').map((zone) => (
        <option key={zone} value={zone}>
          {zone.replaceAll('_', ' ')}
        </option>
      ))}
    </SelectField>
  );
}
