import { type HeldFile, type HeldMail, isProblem } from '@brace/contract';
import {
  Alert,
  BackLink,
  Button,
  ButtonAnchor,
  ButtonLink,
  type Call,
  Card,
  downloadLink,
  Facts,
  FormActions,
  fileUrl,
  Stack,
  UserText,
  useFormat,
  write,
} from '@brace/shared-ui';
import { LoadedRecord, QuestionDialog, Row, useLeaveRecord, useRecord } from '@brace/shared-ui/records';
import { useParams, useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';
import { SectionHeader } from '../frame/section-header.tsx';

function DismissButton({ id }: { id: string }) {
  const { t } = useTranslation();
  const leave = useLeaveRecord();
  const [isAsking, setIsAsking] = useState(false);

  async function dismiss(call: Call) {
    await write('DELETE /api/staff/held-mail/:id', { params: { id } }, call);
    await leave('/office');
  }

  return (
    <>
      <Button variant="secondary" onClick={() => setIsAsking(true)}>
        {t('heldMail.dismiss')}
      </Button>
      {isAsking && (
        <QuestionDialog
          title={t('heldMail.dismissQuestion')}
          confirmLabel={t('heldMail.dismiss')}
          onConfirm={dismiss}
          onClosed={() => setIsAsking(false)}
        >
          <p>{t('heldMail.dismissText')}</p>
        </QuestionDialog>
      )}
    </>
  );
}

function Files({ files }: { files: HeldFile[] }) {
  const { t } = useTranslation();

  function reasonFor(problem: string) {
    if (problem === 'quotaExceeded' || problem === 'storageUnavailable') return t('heldMail.noRoom');
    if (problem === 'holdsToken') return t('heldMail.holdsToken');
    return isProblem(problem) && t(`ui.problems.${problem}`);
  }

  return (
    <Card title={t('heldMail.files')}>
      <ul>
        {files.map(({ name, problem }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two files may have one name, and the list never changes
          <Row key={index} title={name} details={[reasonFor(problem)]} />
        ))}
      </ul>
    </Card>
  );
}

function Details({ mail }: { mail: HeldMail }) {
  const { t } = useTranslation();
  const { dateAndTime } = useFormat();
  const { id, reason, detail, message, files, page } = mail;

  return (
    <>
      <SectionHeader title={t(`heldMail.reasons.${reason}.title`)} action={<DismissButton id={id} />} />
      <Stack>
        <Alert tone={reason === 'bounced' ? 'error' : 'info'} detail={detail}>
          {t(`heldMail.reasons.${reason}.advice`)}
        </Alert>
        <Card title={t('record.details')}>
          <Stack>
            <Facts
              facts={[
                { name: t('heldMail.subject'), value: mail.subject },
                { name: t('heldMail.sender'), value: mail.sender },
                { name: t('heldMail.recipient'), value: mail.recipient },
                { name: t('heldMail.arrived'), value: dateAndTime(mail.createdAt) },
              ]}
            />
            <FormActions>
              {page && <ButtonLink to={page}>{t('heldMail.openRecord')}</ButtonLink>}
              {mail.hasOriginal && (
                <ButtonAnchor
                  variant="secondary"
                  {...downloadLink(fileUrl('/api/staff/held-mail/:id/original.eml', { params: { id } }))}
                >
                  {t('heldMail.download')}
                </ButtonAnchor>
              )}
            </FormActions>
          </Stack>
        </Card>
        {message && (
          <Card title={t('heldMail.text')}>
            <p>
              <UserText>{message}</UserText>
            </p>
          </Card>
        )}
        {files.length > 0 && <Files files={files} />}
      </Stack>
    </>
  );
}

export default function HeldMailPage() {
  const { t } = useTranslation();
  const { id = '' } = useParams();
  const query = useRecord('/api/staff/held-mail/:id', { params: { id } });

  return (
    <>
      <BackLink to="/office">{t('inbox.title')}</BackLink>
      <LoadedRecord query={query} header={<SectionHeader title={t('heldMail.title')} />}>
        {(mail) => <Details mail={mail} />}
      </LoadedRecord>
    </>
  );
}
