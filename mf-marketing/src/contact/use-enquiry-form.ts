import { type Enquiry, enquiry } from '@brace/contract';
import { type Call, useBotCheck, useSubmit, useUnseenSend, write } from '@brace/shared-ui';
import { i18n, useAuth } from '@brace/shared-ui/runtime';
import { zodResolver } from '@hookform/resolvers/zod';
import { useEffect } from 'react';
import { useForm } from 'react-hook-form';

const name = 'mf-marketing.enquiry';

function sendEnquiry(fields: Enquiry, recaptchaToken: string, call: Call) {
  const body = { ...fields, language: i18n.language, recaptchaToken };
  return write('POST /api/enquiries', { body }, call);
}

export function useEnquiryForm(onSent: (email: string) => void) {
  const user = useAuth((auth) => auth.user);
  const botCheck = useBotCheck('enquiry');
  // No default values: they would wipe what was typed before hydration.
  const form = useForm({ resolver: zodResolver(enquiry) });

  // As defaults, so that details which nobody has typed make no draft, and a draft's replace them.
  useEffect(() => {
    for (const field of ['firstName', 'lastName', 'email'] as const) {
      if (user && !form.getValues(field)) form.resetField(field, { defaultValue: user[field] });
    }
  }, [form, user]);

  const submission = useSubmit(form, {
    name,
    leavesPage: true,
    send: ({ values }, call) => botCheck.spend((token) => sendEnquiry(values, token, call)),
    onSent: (_answer, { values }) => onSent(values.email),
  });
  useUnseenSend(name, (_answer, { email }: Enquiry) => onSent(email));

  return { form, botCheck, submission };
}
