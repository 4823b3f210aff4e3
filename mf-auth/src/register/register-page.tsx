import { BotCheckNotice, Button, EmailField, FieldRow, Form, RichText, TextField } from '@brace/shared-ui';
import { generatorRules, PasswordChecklist, PasswordField } from '@brace/shared-ui/password';
import { Link, useTranslation } from '@brace/shared-ui/runtime';
import { AuthCard } from '../card/auth-card.tsx';
import { ChosenTier } from '../card/chosen-tier.tsx';
import { PerhapsDone } from '../password/perhaps-done.tsx';
import { TermsCheckbox } from './terms-checkbox.tsx';
import { useRegistration } from './use-registration.ts';

export default function RegisterPage() {
  const { t } = useTranslation();
  const { form, botCheck, password, submission, canSubmit, mismatch, lacksOnlyTerms } = useRegistration();
  const { errors } = form.formState;

  function field(name: 'firstName' | 'lastName' | 'username' | 'email' | 'password' | 'confirmPassword') {
    return { ...form.register(name), required: true, label: t(`fields.${name}`), error: errors[name]?.message };
  }

  return (
    <AuthCard
      title={t('register.title')}
      subtitle={<RichText text={t('register.subtitle')} tags={{ link: <Link to="/login" /> }} />}
    >
      <ChosenTier />
      <Form {...submission.formProps}>
        <PerhapsDone submission={submission} />
        <FieldRow>
          <TextField {...field('firstName')} autoComplete="given-name" />
          <TextField {...field('lastName')} autoComplete="family-name" />
        </FieldRow>
        <TextField {...field('username')} autoComplete="nickname" autoCapitalize="none" spellCheck={false} />
        <EmailField {...field('email')} />
        <PasswordField
          {...field('password')}
          {...generatorRules}
          autoComplete="new-password"
          hint={<PasswordChecklist password={password} />}
        />
        <PasswordField {...field('confirmPassword')} autoComplete="new-password" error={mismatch} />
        <TermsCheckbox {...form.register('acceptsTerms')} hint={lacksOnlyTerms && t('register.termsRequired')} />
        <Button
          type="submit"
          size="large"
          disabled={!canSubmit}
          isBusy={submission.isSending}
          busyLabel={t('register.submitting')}
        >
          {t('register.submit')}
        </Button>
        <BotCheckNotice check={botCheck} />
      </Form>
    </AuthCard>
  );
}
