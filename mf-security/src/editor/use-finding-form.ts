import { evidenceRules, type Finding, type NewFinding, newFinding } from '@brace/contract';
import { type Call, errorCode, multipart, type Submitted, useSubmit, write } from '@brace/shared-ui';
import { useSeenVersion, useTypedForm } from '@brace/shared-ui/records';
import { useNavigate, useTranslation } from '@brace/shared-ui/runtime';
import * as z from 'zod/mini';
import { findingsAddress } from '../test/addresses.ts';

const ratedFinding = newFinding.check(
  z.refine(({ severity, cvss }) => Boolean(severity || cvss), { path: ['severity'], error: 'required' }),
);

export type FindingForm = ReturnType<typeof useFindingForm>;

/** For a new finding, or for an edit of that one. */
export function useFindingForm(orderNumber: string, finding?: Finding) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const name = `mf-security.finding.${finding?.id ?? orderNumber}`;
  const { title = '', target = '', cvss = '', severity = '', description = '', remediation = '' } = finding ?? {};
  const typedValues = { title, target, cvss, severity: String(severity), description, remediation };
  const { form, field } = useTypedForm(ratedFinding, typedValues, (typed) => ({
    ...typed,
    severity: typed.severity || undefined,
  }));
  // The form is never blank, so the version stays the one that it opened on.
  const seen = useSeenVersion(name, finding, title);

  function send({ values, changed, files }: Submitted<NewFinding>, call: Call): Promise<{ id: string }> {
    const rating = { cvss: values.cvss, severity: values.severity ?? undefined };
    if (!finding) {
      const body = multipart({ ...values, ...rating }, files);
      return write('POST /api/staff/orders/:orderNumber/findings', { params: { orderNumber }, body }, call);
    }

    // The vector and the severity only make sense together.
    const { cvss: newVector, severity: newSeverity, ...texts } = changed;
    const isRerated = newVector !== undefined || newSeverity !== undefined;
    const body = multipart({ ...texts, ...(isRerated && rating), version: seen.version }, files);
    return write('PATCH /api/staff/findings/:id', { params: { id: finding.id }, body }, call);
  }

  const addressOf = ({ id }: { id: string }) => findingsAddress({ side: 'staff', orderNumber }, id);
  const submission = useSubmit(form, {
    name,
    fileRules: evidenceRules,
    send,
    onSent: (answer) => navigate(addressOf(answer), { replace: true }),
    onFailed(error) {
      seen.catchUp(error);
      if (errorCode(error) === 'invalidCvss') form.setError('cvss', { message: t('refusals.invalidCvss') });
    },
  });

  return { form, field, submission, addressOf };
}
