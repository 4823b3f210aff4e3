import {
  type Acceptance,
  type AcceptedOffer,
  acceptance,
  companyDetails,
  fullName,
  newcomersPassword,
  type Offer,
} from '@brace/contract';
import {
  Button,
  type Call,
  Checkbox,
  Disclosure,
  Form,
  FormActions,
  Muted,
  RichText,
  SendOutcome,
  Stack,
  TextField,
  useSubmit,
} from '@brace/shared-ui';
import { CompanyFields } from '@brace/shared-ui/company';
import { orderAddress } from '@brace/shared-ui/orders';
import { generatorRules, PasswordChecklist, PasswordField } from '@brace/shared-ui/password';
import { useRefusalWords, useTypedForm } from '@brace/shared-ui/records';
import { Link, useAuth, useNavigate, useTranslation } from '@brace/shared-ui/runtime';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { useAmounts } from '../amounts/use-amounts.ts';
import { DeclineButton } from './decline-dialog.tsx';

const noDetails = { name: '', address: '', country: '', taxId: '', phone: '' };

/** The company's fields keep the names that `CompanyFields` gives them, so the signer's is another. */
const typedAcceptance = z.extend(companyDetails, {
  signer: acceptance.shape.name,
  agrees: z.boolean().check(z.refine(Boolean, 'required')),
  password: z.string(),
});
const withNewAccount = z.extend(typedAcceptance, newcomersPassword.shape);

// They open in a new tab, so that reading them does not cost the form.
const legalLinks = {
  terms: <Link to="/terms-of-service" target="_blank" />,
  privacy: <Link to="/privacy-policy" target="_blank" />,
};

interface AcceptFormProps {
  offer: Offer;
  /** For an address without an account. */
  makesAccount?: boolean;
  accept: (wish: Acceptance & { password: string }, call: Call) => Promise<AcceptedOffer>;
  onDecline: () => void;
  children?: ReactNode;
}

/** Leads on to the deposit invoice, or where there is none to the order. */
export function AcceptForm({ offer, makesAccount, accept, onDecline, children }: AcceptFormProps) {
  const { t } = useTranslation();
  const { money } = useAmounts();
  const navigate = useNavigate();
  const person = useAuth((auth) => auth.user) ?? offer;
  const defaults = { ...noDetails, signer: fullName(person), agrees: false, password: '' };
  const { form, field } = useTypedForm(makesAccount ? withNewAccount : typedAcceptance, defaults);
  const hasBadDetails = Object.keys(noDetails).some((name) => name in form.formState.errors);

  const submission = useSubmit(form, {
    name: `mf-billing.accept.${offer.id}`,
    async send({ values: { signer, password, agrees, ...company } }, call) {
      const { invoiceNumber, orderNumber } = await accept({ name: signer, password, company }, call);
      // Here, since the form is gone once the page has loaded the accepted offer.
      const next = invoiceNumber ? `/dashboard/invoices/${invoiceNumber}` : orderAddress('client', orderNumber);
      await navigate(next, { state: { isJustAccepted: true } });
    },
  });

  return (
    <Form {...submission.formProps}>
      {offer.depositCents > 0 && <p>{t('answer.withDeposit', { amount: money(offer.depositCents) })}</p>}
      <TextField {...field('signer')} required autoComplete="name" label={t('answer.name')} />
      {makesAccount && (
        <>
          <input hidden readOnly autoComplete="username" value={offer.email} />
          <PasswordField
            {...field('password')}
            {...generatorRules}
            required
            autoComplete="new-password"
            label={t('answer.password', { email: offer.email })}
            hint={<PasswordChecklist password={form.watch('password')} />}
          />
        </>
      )}
      {!offer.isChangeRequest && (
        <Disclosure summary={t('answer.details')} open={hasBadDetails || undefined}>
          <Stack>
            <Muted>{t('answer.detailsHint')}</Muted>
            <CompanyFields form={form} isOwn />
          </Stack>
        </Disclosure>
      )}
      <Checkbox {...field('agrees')} required label={<RichText text={t('answer.agrees')} tags={legalLinks} />} />
      <SendOutcome submission={submission} explain={useRefusalWords()} />
      <FormActions>
        <Button type="submit" isBusy={submission.isSending} busyLabel={t('ui.working')}>
          {t('answer.accept')}
        </Button>
        <DeclineButton onClick={onDecline} />
      </FormActions>
      {children}
    </Form>
  );
}
