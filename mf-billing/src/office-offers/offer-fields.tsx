import {
  categories,
  depositSums,
  fullName,
  isMonthly,
  isOrderable,
  projectReference,
  tiersByCategory,
} from '@brace/contract';
import { EmailField, FieldRow, SelectField, TextAreaField, TextField } from '@brace/shared-ui';
import { DocumentLanguageField } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import type { ComponentProps } from 'react';
import { NumberField } from '../amounts/number-field.tsx';
import { useAmounts } from '../amounts/use-amounts.ts';
import { LinesField } from '../lines/lines-field.tsx';
import { Totals } from '../lines/lines-table.tsx';
import { typedSums } from '../lines/typed-lines.ts';
import type { OfferStart } from './offer-start.ts';
import { categoryOf, type OfferForm } from './use-offer-form.ts';

interface FieldsProps extends OfferForm {
  start: OfferStart;
}

export function AddresseeFields({ field, start: { owners } }: FieldsProps) {
  const { t } = useTranslation();

  return (
    <>
      {owners ? (
        <SelectField {...field('email')} label={t('offerForm.owner')}>
          {owners.map(({ id, email, ...owner }) => (
            <option key={id} value={email}>{`${fullName(owner)} (${email})`}</option>
          ))}
        </SelectField>
      ) : (
        <>
          <EmailField
            {...field('email')}
            autoComplete="off"
            label={t('offerForm.email')}
            hint={t('offerForm.emailHint')}
          />
          <FieldRow>
            <TextField {...field('firstName')} required autoComplete="off" label={t('offerForm.firstName')} />
            <TextField {...field('lastName')} required autoComplete="off" label={t('offerForm.lastName')} />
          </FieldRow>
        </>
      )}
      <FieldRow>
        <TextField {...field('companyName')} autoComplete="off" label={t('offerForm.company')} />
        <DocumentLanguageField {...field('language')} label={t('language')} />
      </FieldRow>
    </>
  );
}

function TierField(select: Omit<ComponentProps<typeof SelectField>, 'label'>) {
  const { t } = useTranslation();

  return (
    <SelectField {...select} label={t('offerForm.tier')} hint={t('offerForm.tierHint')}>
      {categories.map((category) => (
        <optgroup key={category} label={t(`ui.services.${category}`)}>
          {tiersByCategory[category].filter(isOrderable).map((tier) => (
            <option key={tier} value={tier}>
              {t(`ui.tiers.${tier}`)}
            </option>
          ))}
        </optgroup>
      ))}
    </SelectField>
  );
}

export function WorkFields({ form, field, start: { links, sites = [] } }: FieldsProps) {
  const { t } = useTranslation();
  const isChange = links.orderNumber !== undefined;
  const isSupport = categoryOf(form.watch('tier')) === 'support';

  return (
    <>
      {!isChange && <TierField {...field('tier')} />}
      {isSupport && sites.length > 0 && (
        <SelectField {...field('siteOrderNumber')} label={t('offerForm.site')}>
          <option value="">{t('offerForm.noSite')}</option>
          {sites.map((site) => (
            <option key={site.id} value={site.orderNumber}>
              {projectReference(site)}
            </option>
          ))}
        </SelectField>
      )}
      <TextField {...field('title')} required autoComplete="off" label={t('offerForm.title')} />
      <TextAreaField {...field('scope')} required rows={6} label={t('offer.scope')} hint={t('offerForm.scopeHint')} />
      <FieldRow>
        <TextField {...field('startsOn')} type="date" label={t('ui.facts.plannedStart')} />
        <TextField {...field('endsOn')} type="date" label={t('ui.facts.plannedEnd')} />
        {!isChange && !isSupport && (
          <TextField
            {...field('supportDays')}
            inputMode="numeric"
            autoComplete="off"
            label={t('offerForm.supportDays')}
            hint={t('offerForm.supportDaysHint')}
          />
        )}
      </FieldRow>
    </>
  );
}

export function PriceFields({ form, field, start: { links } }: FieldsProps) {
  const { t } = useTranslation();
  const amounts = useAmounts();
  const { lines, taxPercent, tier } = form.watch();
  const priced = typedSums(lines, taxPercent, amounts);
  const isChangeRequest = links.orderNumber !== undefined;
  const monthly = isMonthly({ category: categoryOf(tier), isChangeRequest });
  const deposit = amounts.money(depositSums(priced.subtotalCents, priced.taxPercent).totalCents);

  return (
    <>
      <LinesField form={form} />
      <FieldRow>
        <NumberField {...field('taxPercent')} kind="percent" label={t('lines.taxField')} />
        <TextField {...field('validUntil')} required type="date" label={t('offer.validUntil')} />
      </FieldRow>
      <Totals priced={priced} label={monthly ? t('offer.monthlyTotal') : undefined} />
      {!monthly && !isChangeRequest && <p>{t('offerForm.deposit', { amount: deposit })}</p>}
    </>
  );
}
