import { severities } from '@brace/contract';
import { errorCode, SelectField, TextField } from '@brace/shared-ui';
import { usePolledData } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useEffect, useState } from 'react';
import { SeverityBadge } from '../test/severity.tsx';
import type { FindingForm } from './use-finding-form.ts';

const typingPauseMs = 400;

function useScore(typed: string) {
  const [vector, setVector] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(() => setVector(typed), typingPauseMs);
    return () => clearTimeout(timer);
  }, [typed]);

  const { data, error } = usePolledData('/api/staff/cvss', { query: { vector } }, { enabled: vector !== '' });
  return vector === typed ? { scored: data, isRefused: errorCode(error) === 'invalidCvss' } : {};
}

/** A vector's score takes the place of the choice. */
export function RatingFields({ form, field }: Pick<FindingForm, 'form' | 'field'>) {
  const { t } = useTranslation();
  const vector = form.watch('cvss').trim();
  const { scored, isRefused } = useScore(vector);
  const cvssField = field('cvss');

  return (
    <>
      <TextField
        {...cvssField}
        spellCheck={false}
        autoComplete="off"
        label={t('editor.cvss')}
        error={isRefused ? t('refusals.invalidCvss') : cvssField.error}
        hint={<span role="status">{scored ? <SeverityBadge {...scored} /> : t('editor.cvssHint')}</span>}
      />
      {vector === '' && (
        <SelectField {...field('severity')} required label={t('finding.severity')}>
          <option value="">{t('choose')}</option>
          {severities.map((severity) => (
            <option key={severity} value={severity}>
              {t(`severities.${severity}`)}
            </option>
          ))}
        </SelectField>
      )}
    </>
  );
}
