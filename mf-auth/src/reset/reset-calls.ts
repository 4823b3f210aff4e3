import type { PasswordReset, ResetCode } from '@brace/contract';
import { type Call, write } from '@brace/shared-ui';
import { i18n } from '@brace/shared-ui/runtime';

const withLanguage = <Fields>(fields: Fields) => ({ ...fields, language: i18n.language });

export const requestCode = (email: string, recaptchaToken: string, call: Call) =>
  write('POST /auth/forgot-password', { body: withLanguage({ email, recaptchaToken }) }, call);
export const resendCode = (email: string, call: Call) =>
  write('POST /auth/resend-reset-code', { body: withLanguage({ email }) }, call);
export const confirmCode = (code: ResetCode, call: Call) =>
  write('POST /auth/confirm-reset-code', { body: withLanguage(code) }, call);
export const resetPassword = (reset: PasswordReset, recaptchaToken: string, call: Call) =>
  write('POST /auth/reset-password', { body: withLanguage({ ...reset, recaptchaToken }) }, call);
