import { fullName, type StaffClient } from '@brace/contract';
import {
  Button,
  Card,
  Form,
  FormActions,
  Heading,
  joinFacts,
  Muted,
  SendOutcome,
  useSubmit,
  write,
} from '@brace/shared-ui';
import { LoadedRecord, useRecord, useRefusalWords } from '@brace/shared-ui/records';
import { useNavigate, useSearchParams, useTranslation } from '@brace/shared-ui/runtime';
import { invoiceAddress } from '../addresses.ts';
import { BackToMoney } from '../office/links.tsx';
import { ClientPicker } from './client-picker.tsx';
import { DraftFields, useDraftForm } from './draft-fields.tsx';

function NewDraft({ client, orderNumber }: { client: StaffClient; orderNumber?: string }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { company, language } = client;
  const draft = useDraftForm({ lines: [], taxPercent: 0, note: '', language });

  const submission = useSubmit(draft.form, {
    name: `mf-billing.newInvoice.${company.id}.${orderNumber}`,
    leavesPage: true,
    send({ values: { note, ...content } }, call) {
      const body = { ...content, note: note || undefined, companyId: company.id, orderNumber };
      return write('POST /api/staff/invoices', { body }, call);
    },
    onSent: (invoice) => navigate(invoiceAddress('staff', invoice), { replace: true }),
  });

  return (
    <>
      <Heading title={t('invoices.new')} subtitle={joinFacts([company.name || fullName(client), orderNumber])} />
      <Card>
        <Form {...submission.formProps}>
          <DraftFields {...draft} />
          <SendOutcome
            submission={submission}
            explain={useRefusalWords()}
            addressOf={(made) => invoiceAddress('staff', made)}
          />
          <FormActions>
            <Button type="submit" isBusy={submission.isSending} busyLabel={t('ui.working')}>
              {t('draft.save')}
            </Button>
          </FormActions>
          <Muted>{t('draft.saveHint')}</Muted>
        </Form>
      </Card>
    </>
  );
}

export default function NewInvoicePage() {
  const { t } = useTranslation();
  const [query] = useSearchParams();
  const id = query.get('client') ?? '';
  const client = useRecord('/api/staff/clients/:id', { params: { id } });
  const header = <Heading title={t('invoices.new')} />;

  return (
    <>
      <BackToMoney />
      {id ? (
        <LoadedRecord query={client} header={header}>
          {(chosen) => <NewDraft key={chosen.id} client={chosen} orderNumber={query.get('order') ?? undefined} />}
        </LoadedRecord>
      ) : (
        <>
          {header}
          <ClientPicker />
        </>
      )}
    </>
  );
}
