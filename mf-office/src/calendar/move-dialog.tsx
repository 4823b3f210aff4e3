import { agencyMove, type StaffMeeting } from '@brace/contract';
import { agencyDay, write } from '@brace/shared-ui';
import { FormDialog, usePolledData } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { zodResolver } from '@hookform/resolvers/zod';
import { useController, useForm } from 'react-hook-form';
import { TimeFields } from './time-fields.tsx';
import { useAgencyTime } from './use-agency-time.ts';

export const moveFormName = ({ id }: StaffMeeting) => `mf-office.moveMeeting.${id}`;

export function MoveDialog({ meeting: opened, onClosed }: { meeting: StaffMeeting; onClosed: () => void }) {
  const { t } = useTranslation();
  const { dateAndTime } = useAgencyTime();
  const params = { id: opened.id };
  // Somebody else may move it out of the list that it was opened from. The cache may be older than that list.
  const { data: loaded = opened } = usePolledData('/api/staff/meetings/:id', { params });
  const { version, status, startTime, attendee } = loaded.version > opened.version ? loaded : opened;
  const form = useForm({ resolver: zodResolver(agencyMove), defaultValues: { startTime: '' } });
  const time = useController({ control: form.control, name: 'startTime' });

  const when = dateAndTime(startTime);
  const summary = status === 'cancelled' ? t('calendar.moving.cancelled') : t('editing.now', { value: when });
  return (
    <FormDialog
      name={moveFormName(opened)}
      title={t('calendar.moving.label')}
      saveLabel={t('calendar.moving.label')}
      wide
      form={form}
      current={{ version, summary }}
      save={({ values, version: seen }, call) =>
        write('PATCH /api/staff/meetings/:id', { params, body: { ...values, version: seen } }, call)
      }
      onClosed={onClosed}
    >
      <p>{t('calendar.moving.text', { name: attendee.name, when })}</p>
      <TimeFields {...time} openAt={agencyDay(new Date(opened.startTime))} />
    </FormDialog>
  );
}
