import { type Registration, registration } from '@brace/contract';
import { type Call, useBotCheck, useSubmit, write } from '@brace/shared-ui';
import { useLanguage } from '@brace/shared-ui/runtime';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import * as z from 'zod/mini';
import { clearNotice, showFailure, showNotice } from '../card/auth-notice.tsx';
import { useDelayedNavigation } from '../card/use-delayed-navigation.ts';
import { useNewPassword } from '../password/use-new-password.ts';

const registrationForm = z
  .extend(registration, { confirmPassword: z.string(), acceptsTerms: z.literal(true) })
  .check(z.refine((typed) => typed.confirmPassword === typed.password, { path: ['confirmPassword'] }));

function createAccount(body: Registration & { recaptchaToken: string }, call: Call) {
  return write('POST /auth/register', { body }, call);
}

export function useRegistration() {
  const language = useLanguage();
  const { leaveFor } = useDelayedNavigation();
  const botCheck = useBotCheck('register');
  // No default values: they would wipe what was typed before hydration.
  const form = useForm({ resolver: zodResolver(registrationForm), mode: 'onTouched' });

  const [typed, confirmation, acceptsTerms] = form.watch(['password', 'confirmPassword', 'acceptsTerms']);
  const hasLeftConfirmation = form.formState.touchedFields.confirmPassword;
  const { password, isSettled, mismatch } = useNewPassword({ password: typed, confirmation, hasLeftConfirmation });
  const canSubmit = isSettled && acceptsTerms && botCheck.isReady;

  const submission = useSubmit(form, {
    leavesPage: true,
    send({ values: { confirmPassword, acceptsTerms, ...details } }, call) {
      clearNotice();
      return botCheck.spend((recaptchaToken) => createAccount({ ...details, language, recaptchaToken }, call));
    },
    onSent() {
      showNotice('success', 'register.success');
      leaveFor('/login');
    },
    onFailed: (error) => showFailure(error, 'register'),
  });

  return {
    form,
    botCheck,
    password,
    submission,
    canSubmit,
    mismatch,
    // The button is disabled, so the form says what it still waits for.
    lacksOnlyTerms: isSettled && !acceptsTerms,
  };
}
