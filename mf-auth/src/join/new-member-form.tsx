import { newMember } from '@brace/contract';
import { Button, FieldRow, Form, TextField, useSubmit, write } from '@brace/shared-ui';
import { generatorRules, PasswordChecklist, PasswordField } from '@brace/shared-ui/password';
import { useLanguage, useTranslation } from '@brace/shared-ui/runtime';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import * as z from 'zod/mini';
import { clearNotice, showNotice } from '../card/auth-notice.tsx';
import { useDelayedNavigation } from '../card/use-delayed-navigation.ts';
import { TermsCheckbox } from '../register/terms-checkbox.tsx';

const memberForm = z
  .extend(newMember, { confirmPassword: z.string(), acceptsTerms: z.boolean().check(z.refine(Boolean)) })
  .check(
    z.refine((typed) => typed.confirmPassword === typed.password, {
      path: ['confirmPassword'],
      error: 'passwordMismatch',
    }),
  );

interface NewMemberFormProps {
  token: string;
  email: string;
  onFailed: (error: unknown) => void;
}

/** For an invited address that has no account. */
export function NewMemberForm({ token, email, onFailed }: NewMemberFormProps) {
  const { t } = useTranslation();
  const language = useLanguage();
  const { leaveFor, isLeaving } = useDelayedNavigation();
  const form = useForm({
    resolver: zodResolver(memberForm),
    defaultValues: { firstName: '', lastName: '', password: '', confirmPassword: '', acceptsTerms: false },
  });
  const { errors } = form.formState;

  const submission = useSubmit(form, {
    name: `mf-auth.join.${email}`,
    leavesPage: true,
    send({ values: { confirmPassword, acceptsTerms, ...details } }, call) {
      clearNotice();
      return write('POST /api/company/join', { body: { ...details, token, language } }, call);
    },
    onSent() {
      showNotice('success', 'join.created');
      leaveFor('/login');
    },
    onFailed,
  });

  function field(name: 'firstName' | 'lastName' | 'password' | 'confirmPassword') {
    return { ...form.register(name), required: true, label: t(`fields.${name}`), error: errors[name]?.message };
  }

  return (
    <Form {...submission.formProps}>
      <input hidden readOnly autoComplete="username" value={email} />
      <FieldRow>
        <TextField {...field('firstName')} autoComplete="given-name" />
        <TextField {...field('lastName')} autoComplete="family-name" />
      </FieldRow>
      <PasswordField
        {...field('password')}
        {...generatorRules}
        autoComplete="new-password"
        hint={<PasswordChecklist password={form.watch('password')} />}
      />
      <PasswordField {...field('confirmPassword')} autoComplete="new-password" />
      <TermsCheckbox {...form.register('acceptsTerms')} error={errors.acceptsTerms && t('register.termsRequired')} />
      <Button type="submit" size="large" disabled={isLeaving} isBusy={submission.isSending} busyLabel={t('ui.working')}>
        {t('join.create')}
      </Button>
    </Form>
  );
}
