import { type Language, locales, type NewInvitation, newInvitation, type OpenInvitation } from '@brace/contract';
import { getSiteSettings, useTranslation } from '@brace/shared-ui/runtime';
import { zodResolver } from '@hookform/resolvers/zod';
import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { Alert } from '../components/alert.tsx';
import { Button } from '../components/button.tsx';
import { EmailField, SelectField } from '../forms/fields.tsx';
import { FieldRow, Form } from '../forms/form.tsx';
import { FormActions } from '../forms/form-actions.tsx';
import { SendOutcome } from '../sending/send-outcome.tsx';
import { useSubmit } from '../sending/use-submit.ts';
import type { PeopleCalls } from './people-calls.ts';
import { RoleField } from './role-field.tsx';
import { useCompanyRefusal } from './use-company-refusal.ts';

interface InviteFormProps {
  /** For the form's draft. */
  name: string;
  language: Language;
  invitations: OpenInvitation[];
  calls: PeopleCalls;
}

export function InviteForm({ name, language, invitations, calls }: InviteFormProps) {
  const { t } = useTranslation();
  const explain = useCompanyRefusal();
  const [sentTo, setSentTo] = useState('');
  const blank: NewInvitation = { email: '', role: 'technical', language };
  const form = useForm({ resolver: zodResolver(newInvitation), defaultValues: blank });
  const { errors } = form.formState;
  // Once it is withdrawn or accepted, it is no longer on its way.
  const sent = invitations.find(({ email }) => email.toLowerCase() === sentTo.toLowerCase());

  const submission = useSubmit(form, {
    name,
    send: ({ values }, call) => calls.invite(values, call),
    onSent(_answer, { values }) {
      form.setFocus('email');
      form.reset();
      setSentTo(values.email);
    },
  });

  return (
    <Form {...submission.formProps} onChange={() => setSentTo('')}>
      <EmailField
        {...form.register('email')}
        autoComplete="off"
        label={t('ui.company.invite.email')}
        error={errors.email?.message}
      />
      <FieldRow>
        <RoleField {...form.register('role')} chosen={form.watch('role')} error={errors.role?.message} />
        <SelectField
          {...form.register('language')}
          label={t('ui.company.invite.language')}
          error={errors.language?.message}
        >
          {getSiteSettings().languages.map((code) => (
            <option key={code} value={code} lang={code}>
              {locales[code].name}
            </option>
          ))}
        </SelectField>
      </FieldRow>
      {sent && <Alert tone="success">{t('ui.company.invite.sent', { email: sent.email })}</Alert>}
      <SendOutcome submission={submission} explain={explain} />
      <FormActions>
        <Button type="submit" isBusy={submission.isSending} busyLabel={t('ui.working')}>
          {t('ui.company.invite.send')}
        </Button>
      </FormActions>
    </Form>
  );
}
