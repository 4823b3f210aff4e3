import { fullName, type StaffClient } from '@brace/contract';
import { Button, type Call, FormActions, hasDraft, write } from '@brace/shared-ui';
import { QuestionDialog } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';
import { DeleteButton } from '../editing/delete-dialog.tsx';
import { EmailDialog, emailFormName } from '../editing/email-dialog.tsx';
import { useCompanyOf } from './company-cards.tsx';
import { EarlierSiteDialog, siteFormName } from './earlier-site-dialog.tsx';

type Action = 'recordSite' | 'correctEmail' | 'reinvite' | 'disable' | 'enable';

function useHasColleagues(client: StaffClient): boolean | undefined {
  return useCompanyOf(client).data?.members.some(({ id }) => id !== client.id);
}

function ActionDialog({ action, client, onClosed }: { action: Action; client: StaffClient; onClosed: () => void }) {
  const { t } = useTranslation();
  const emailText = useHasColleagues(client) ? t('clients.correctEmail.memberText') : undefined;
  if (action === 'recordSite') return <EarlierSiteDialog client={client} onClosed={onClosed} />;
  if (action === 'correctEmail')
    return <EmailDialog list="clients" record={client} text={emailText} onClosed={onClosed} />;

  function confirm(call: Call, version?: number) {
    const params = { id: client.id };
    if (action === 'reinvite') return write('POST /api/staff/clients/:id/invitation', { params }, call);
    return write('PATCH /api/staff/clients/:id', { params, body: { isDisabled: action === 'disable', version } }, call);
  }

  return (
    <QuestionDialog
      title={t(`clients.${action}.label`)}
      confirmLabel={t(`clients.${action}.label`)}
      variant={action === 'disable' ? 'danger' : 'primary'}
      version={client.version}
      onConfirm={confirm}
      onClosed={onClosed}
    >
      <p>{t(`clients.${action}.text`, { name: fullName(client), email: client.email })}</p>
    </QuestionDialog>
  );
}

function draftedAction({ id }: StaffClient): Action | undefined {
  if (hasDraft(siteFormName(id))) return 'recordSite';
  return hasDraft(emailFormName(id)) ? 'correctEmail' : undefined;
}

export function AccountActions({ client }: { client: StaffClient }) {
  const { t } = useTranslation();
  const [asked, setAsked] = useState(() => draftedAction(client));
  const actions: Action[] = ['recordSite', 'correctEmail', client.status === 'disabled' ? 'enable' : 'disable'];
  if (client.status === 'invited') actions.unshift('reinvite');
  const hasColleagues = useHasColleagues(client);

  return (
    <>
      <FormActions>
        {actions.map((action) => (
          <Button key={action} variant="secondary" onClick={() => setAsked(action)}>
            {t(`clients.${action}.label`)}
          </Button>
        ))}
        <DeleteButton
          kind={hasColleagues ? 'member' : 'client'}
          id={client.id}
          name={fullName(client)}
          leaveFor="/office/clients"
        />
      </FormActions>
      {asked && <ActionDialog action={asked} client={client} onClosed={() => setAsked(undefined)} />}
    </>
  );
}
