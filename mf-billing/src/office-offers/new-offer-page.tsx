import type { Offer } from '@brace/contract';
import {
  Alert,
  Button,
  Card,
  Dialog,
  Form,
  FormActions,
  Heading,
  joinFacts,
  SendOutcome,
  Stack,
  useSubmit,
  write,
} from '@brace/shared-ui';
import { LoadedRecord, useRefusalWords } from '@brace/shared-ui/records';
import { useNavigate, useSearchParams, useTranslation } from '@brace/shared-ui/runtime';
import { type ReactNode, useState } from 'react';
import { offerAddress } from '../addresses.ts';
import { OfferDocument } from '../documents/offer-document.tsx';
import { WithAgencyDay } from '../office/agency-day.tsx';
import { BackToMoney } from '../office/links.tsx';
import { AddresseeFields, PriceFields, WorkFields } from './offer-fields.tsx';
import { type OfferStart, useOfferStart } from './offer-start.ts';
import { useOfferForm } from './use-offer-form.ts';

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Card title={title}>
      <Stack>{children}</Stack>
    </Card>
  );
}

/** Nothing is sent before the founder has seen it as its reader will. */
function NewOffer({ start, name }: { start: OfferStart; name: string }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const explain = useRefusalWords();
  const typed = useOfferForm(start);
  const { form } = typed;
  const [preview, setPreview] = useState<Offer>();

  const sending = useSubmit(form, {
    name,
    leavesPage: true,
    send: ({ values }, call) => write('POST /api/staff/offers', { body: values }, call),
    onSent: (offer) => navigate(offerAddress('staff', offer), { replace: true, state: { isJustSent: true } }),
    onFailed: () => setPreview(undefined),
  });
  // It has no name, since its success must leave the draft alone.
  const previewing = useSubmit(form, {
    leavesPage: true,
    send({ values }, call) {
      sending.forgetFailure();
      return write('POST /api/staff/offers/preview', { body: values }, call);
    },
    onSent: setPreview,
  });

  const { orderNumber } = start.links;
  return (
    <>
      <Heading
        title={t(orderNumber ? 'offers.newChange' : 'offers.new')}
        subtitle={joinFacts([
          orderNumber,
          start.known.number && t('offerForm.replaces', { number: start.known.number }),
        ])}
      />
      <Form {...previewing.formProps}>
        <Part title={t('offer.addressee')}>
          <AddresseeFields {...typed} start={start} />
        </Part>
        <Part title={t('offerForm.work')}>
          <WorkFields {...typed} start={start} />
        </Part>
        <Part title={t('ui.facts.price')}>
          <PriceFields {...typed} start={start} />
        </Part>
        <SendOutcome submission={previewing} explain={explain} />
        <SendOutcome submission={sending} explain={explain} addressOf={(made) => offerAddress('staff', made)} />
        <FormActions>
          <Button type="submit" isBusy={previewing.isSending} busyLabel={t('ui.working')}>
            {t('offerForm.preview')}
          </Button>
        </FormActions>
      </Form>
      {preview && (
        <Dialog
          wide
          title={preview.title}
          closeLabel={t('ui.records.back')}
          isBusy={sending.isSending}
          onClosed={() => setPreview(undefined)}
          action={
            <Button isBusy={sending.isSending} busyLabel={t('ui.working')} onClick={() => sending.formProps.onSubmit()}>
              {t('offerForm.send')}
            </Button>
          }
        >
          <Alert tone="info">{t('offerForm.sendText', { email: preview.email })}</Alert>
          <OfferDocument offer={preview} />
        </Dialog>
      )}
    </>
  );
}

export default function NewOfferPage() {
  const { t } = useTranslation();
  const { query, key } = useOfferStart(useSearchParams()[0]);

  return (
    <>
      <BackToMoney />
      <LoadedRecord query={query} header={<Heading title={t('offers.new')} />}>
        {(start) => (
          <WithAgencyDay>
            <NewOffer key={key} start={start} name={`mf-billing.newOffer.${key}`} />
          </WithAgencyDay>
        )}
      </LoadedRecord>
    </>
  );
}
