import type { StaffSupportThread } from '@brace/contract';
import { Card, Stack, UserText, useFormat, write } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { TextForm } from '../editing/text-form.tsx';
import styles from './notes.module.css';

/** Apart from the conversation and in another colour, so that nobody takes one box for the other. */
export function Notes({ thread: { id, notes } }: { thread: StaffSupportThread }) {
  const { t } = useTranslation();
  const { dateAndTime } = useFormat();

  return (
    <Card title={t('support.notes')} className={styles.card}>
      <Stack>
        {notes.length > 0 && (
          <ol className={styles.notes}>
            {notes.map((note) => (
              <li key={note.id}>
                <p className={styles.text}>
                  <UserText>{note.message}</UserText>
                </p>
                <p className={styles.byline}>
                  <bdi>{note.authorName}</bdi>
                  {` · ${dateAndTime(note.createdAt)}`}
                </p>
              </li>
            ))}
          </ol>
        )}
        <TextForm
          name={`mf-office.support-requests/${id}/notes`}
          post={(body, call) => write('POST /api/staff/support-requests/:id/notes', { params: { id }, body }, call)}
          variant="secondary"
          label={t('support.note')}
          hint={t('support.noteHint')}
          sendLabel={t('support.addNote')}
        />
      </Stack>
    </Card>
  );
}
