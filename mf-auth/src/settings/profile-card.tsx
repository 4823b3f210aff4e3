import { type Language, locales, type Profile, profile, type User } from '@brace/contract';
import { Card, FieldRow, SelectField, TextField } from '@brace/shared-ui';
import { getSiteSettings, useTranslation } from '@brace/shared-ui/runtime';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { saveProfile } from './account-calls.ts';
import { SettingsForm } from './settings-form.tsx';

/** Those that the site offers, and the account's own if a rollback has withdrawn it. */
function languagesFor(language: Language) {
  return Object.values(locales).filter(({ code }) => code === language || getSiteSettings().languages.includes(code));
}

export function ProfileCard({ user: { firstName, lastName, username, language } }: { user: User }) {
  const { t } = useTranslation();
  // The stored user may be out of date. Newer values replace it in the fields that have not been edited.
  const form = useForm({
    resolver: zodResolver(profile),
    values: { firstName, lastName, username, language },
    resetOptions: { keepDirtyValues: true },
  });
  // `keepDirtyValues` works only while `dirtyFields` is read.
  const { errors, dirtyFields: _dirtyFields } = form.formState;

  function field(name: keyof Profile) {
    return { ...form.register(name), required: true, label: t(`fields.${name}`), error: errors[name]?.message };
  }

  return (
    <Card title={t('settings.profile')}>
      <SettingsForm
        name="mf-auth.profile"
        form={form}
        save={({ changed }, call) => saveProfile(changed, call)}
        submitLabel={t('settings.save')}
        savedMessage={t('settings.saved')}
      >
        <FieldRow>
          <TextField {...field('firstName')} autoComplete="given-name" />
          <TextField {...field('lastName')} autoComplete="family-name" />
        </FieldRow>
        <FieldRow>
          <TextField {...field('username')} autoComplete="nickname" autoCapitalize="none" spellCheck={false} />
          <SelectField {...field('language')}>
            {languagesFor(language).map(({ code, name }) => (
              <option key={code} value={code} lang={code}>
                {name}
              </option>
            ))}
          </SelectField>
        </FieldRow>
      </SettingsForm>
    </Card>
  );
}
