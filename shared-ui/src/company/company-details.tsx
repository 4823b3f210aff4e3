import { type CompanyDetails, companyDetails, countryCodes } from '@brace/contract';
import { useLanguage, useTranslation } from '@brace/shared-ui/runtime';
import { zodResolver } from '@hookform/resolvers/zod';
import { useMemo } from 'react';
import { type FieldErrors, type UseFormRegisterReturn, useForm } from 'react-hook-form';
import { Facts } from '../components/facts.tsx';
import { SelectField, TextAreaField, TextField } from '../forms/fields.tsx';
import { FieldRow } from '../forms/form.tsx';
import styles from './company.module.css';

/** Named and sorted in the viewer's language. */
function useCountries() {
  const language = useLanguage();

  return useMemo(() => {
    const names = new Intl.DisplayNames(language, { type: 'region' });
    const { compare } = new Intl.Collator(language);
    return countryCodes.map((code) => ({ code, name: names.of(code) ?? code })).sort((a, b) => compare(a.name, b.name));
  }, [language]);
}

/** What somebody else saves meanwhile appears in the fields that have not been edited. */
export function useCompanyForm({ name, address, country, taxId, phone }: CompanyDetails) {
  const form = useForm({
    resolver: zodResolver(companyDetails),
    values: { name, address, country, taxId, phone },
    resetOptions: { keepDirtyValues: true },
  });
  // `keepDirtyValues` works only while `dirtyFields` is read.
  const { dirtyFields: _dirtyFields } = form.formState;
  return form;
}

interface CompanyFieldsProps {
  /** It may have other fields too. */
  form: {
    register: (name: keyof CompanyDetails) => UseFormRegisterReturn;
    formState: { errors: FieldErrors<CompanyDetails> };
  };
  /** Only then may the browser fill in what it knows of the viewer. */
  isOwn?: boolean;
}

export function CompanyFields({ form, isOwn }: CompanyFieldsProps) {
  const { t } = useTranslation();
  const countries = useCountries();
  const { errors } = form.formState;

  function field(name: keyof CompanyDetails, autoComplete = 'off') {
    return {
      ...form.register(name),
      autoComplete: isOwn ? autoComplete : 'off',
      label: t(`ui.company.fields.${name}`),
      error: errors[name]?.message,
    };
  }

  return (
    <>
      <TextField {...field('name', 'organization')} />
      <TextAreaField {...field('address', 'street-address')} rows={3} />
      <SelectField {...field('country', 'country')}>
        <option value="">{t('ui.company.noCountry')}</option>
        {countries.map(({ code, name }) => (
          <option key={code} value={code}>
            {name}
          </option>
        ))}
      </SelectField>
      <FieldRow>
        <TextField {...field('taxId')} spellCheck={false} />
        <TextField {...field('phone', 'tel')} type="tel" />
      </FieldRow>
    </>
  );
}

export function CompanyFacts({ company }: { company: CompanyDetails }) {
  const { t } = useTranslation();
  const country = useCountries().find(({ code }) => code === company.country)?.name;
  const facts = (['name', 'address', 'country', 'taxId', 'phone'] as const).map((field) => ({
    name: t(`ui.company.fields.${field}`),
    value: field === 'country' ? country : company[field],
  }));

  if (facts.some(({ value }) => value)) return <Facts facts={facts} />;
  return <p className={styles.muted}>{t('ui.company.noDetails')}</p>;
}
