import { fullName, type Member } from '@brace/contract';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useForm } from 'react-hook-form';
import { Alert } from '../components/alert.tsx';
import { ConfirmDialog } from '../components/confirm-dialog.tsx';
import type { PeopleCalls } from './people-calls.ts';
import { RoleField } from './role-field.tsx';
import { useCompanyRefusal } from './use-company-refusal.ts';

interface MemberDialogProps {
  member: Member;
  isViewer: boolean;
  calls: PeopleCalls;
  onClosed: () => void;
}

export function RoleDialog({ member, isViewer, calls, onClosed }: MemberDialogProps) {
  const { t } = useTranslation();
  const form = useForm({ defaultValues: { role: member.role } });
  const role = form.watch('role');

  return (
    <ConfirmDialog
      title={t('ui.company.changeRole.title', { name: fullName(member) })}
      confirmLabel={t('ui.company.changeRole.label')}
      keepLabel={t('ui.company.back')}
      variant="primary"
      onConfirm={(call) => calls.changeRole(member.id, { role }, call)}
      explainFailure={useCompanyRefusal()}
      onClosed={onClosed}
    >
      <RoleField {...form.register('role')} chosen={role} />
      {isViewer && role !== 'owner' && <Alert tone="info">{t('ui.company.changeRole.own')}</Alert>}
    </ConfirmDialog>
  );
}

export function RemoveDialog({ member, isViewer, calls, onClosed }: MemberDialogProps) {
  const { t } = useTranslation();
  const step = isViewer ? 'leave' : 'remove';

  return (
    <ConfirmDialog
      title={t(`ui.company.${step}.question`, { name: fullName(member) })}
      confirmLabel={t(`ui.company.${step}.label`)}
      keepLabel={t('ui.company.back')}
      onConfirm={(call) => calls.remove(member.id, call)}
      explainFailure={useCompanyRefusal()}
      onClosed={onClosed}
    >
      <p>{t(`ui.company.${step}.text`)}</p>
    </ConfirmDialog>
  );
}
