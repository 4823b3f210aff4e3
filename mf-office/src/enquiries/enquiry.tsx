import { fullName, type StaffEnquiryDetail, type StaffEnquiryReply } from '@brace/contract';
import {
  Alert,
  Button,
  Card,
  Columns,
  Facts,
  FormActions,
  hasDraft,
  Stack,
  useBudgetBounds,
  useLanguageName,
  write,
} from '@brace/shared-ui';
import { useRecord } from '@brace/shared-ui/records';
import { Slot, useTranslation } from '@brace/shared-ui/runtime';
import { Messages } from '@brace/shared-ui/support';
import { useState } from 'react';
import { HistoryCard } from '../audit/history-card.tsx';
import { EnquiryMeetingsCard } from '../calendar/meeting-cards.tsx';
import { DeleteButton } from '../editing/delete-dialog.tsx';
import { EmailDialog, emailFormName } from '../editing/email-dialog.tsx';
import { TextForm } from '../editing/text-form.tsx';
import { useClosing } from '../editing/use-closing.tsx';
import { RecordPage } from '../frame/record-page.tsx';
import { SectionHeader } from '../frame/section-header.tsx';
import { HeldMailNotices } from '../held-mail/held-mail-notices.tsx';
import { EnquiryStatus } from './enquiry-status.tsx';

function Sender({ enquiry }: { enquiry: StaffEnquiryDetail }) {
  const { t } = useTranslation();
  const languageName = useLanguageName();
  const bounds = useBudgetBounds();
  const [isCorrecting, setIsCorrecting] = useState(() => hasDraft(emailFormName(enquiry.id)));

  return (
    <Card title={t('record.details')}>
      <Stack>
        <Facts
          facts={[
            { name: t('fields.email'), value: enquiry.email },
            { name: t('enquiries.phone'), value: enquiry.phone },
            { name: t('enquiries.company'), value: enquiry.company },
            { name: t('enquiries.budget'), value: enquiry.budget && t(`enquiries.budgets.${enquiry.budget}`, bounds) },
            { name: t('fields.language'), value: languageName(enquiry.language) },
          ]}
        />
        <FormActions>
          <Button variant="secondary" onClick={() => setIsCorrecting(true)}>
            {t('clients.correctEmail.label')}
          </Button>
          <DeleteButton kind="enquiry" id={enquiry.id} name={fullName(enquiry)} leaveFor="/office/enquiries" />
        </FormActions>
      </Stack>
      {isCorrecting && <EmailDialog list="enquiries" record={enquiry} onClosed={() => setIsCorrecting(false)} />}
    </Card>
  );
}

function Delivery({ reply: { delivery, deliveryError } }: { reply: StaffEnquiryReply }) {
  const { t } = useTranslation();
  // Every reply waits for a moment. That is news only once a try has failed.
  if (delivery === 'sent' || (delivery === 'waiting' && !deliveryError)) return null;

  return (
    <Alert tone={delivery === 'failed' ? 'error' : 'info'} detail={deliveryError}>
      {t(`enquiries.delivery.${delivery}`)}
    </Alert>
  );
}

function Correspondence({ enquiry }: { enquiry: StaffEnquiryDetail }) {
  const { t } = useTranslation();
  const { id, message, createdAt, replies } = enquiry;
  const closing = useClosing('enquiries', enquiry);
  const first = { id, author: 'client' as const, authorName: fullName(enquiry), message, createdAt };
  const answers = replies.map((reply) => ({ ...reply, remark: <Delivery reply={reply} /> }));

  return (
    <>
      <SectionHeader
        title={fullName(enquiry)}
        badge={<EnquiryStatus enquiry={enquiry} />}
        subtitle={t(`enquiries.services.${enquiry.serviceType}`)}
        action={closing.button}
      />
      <Columns>
        <Stack>
          {closing.refusal}
          <Messages messages={[first, ...answers]} />
          <HeldMailNotices notices={enquiry.heldMail} />
          <Card>
            <TextForm
              name={`mf-office.enquiries/${id}/replies`}
              post={(body, call) => write('POST /api/staff/enquiries/:id/replies', { params: { id }, body }, call)}
              record={enquiry}
              label={t('editing.yourReply')}
              hint={t('enquiries.replyHint', { email: enquiry.email })}
              sendLabel={t('editing.sendReply')}
            />
          </Card>
        </Stack>
        <Stack>
          <Sender enquiry={enquiry} />
          <EnquiryMeetingsCard enquiry={enquiry} />
          <Slot name="office.enquiry.panels" enquiryId={id} />
          <HistoryCard filters={{ subjectId: id }} />
        </Stack>
      </Columns>
    </>
  );
}

export function Enquiry({ id }: { id: string }) {
  return (
    <RecordPage section="enquiries" query={useRecord('/api/staff/enquiries/:id', { params: { id } })}>
      {(enquiry) => <Correspondence enquiry={enquiry} />}
    </RecordPage>
  );
}
