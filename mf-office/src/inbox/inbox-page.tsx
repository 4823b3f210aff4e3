import type { InboxItem } from '@brace/contract';
import { Card, Stack } from '@brace/shared-ui';
import { Pages, usePagedList } from '@brace/shared-ui/records';
import { useLanguage, useTranslation } from '@brace/shared-ui/runtime';
import { CircleCheck } from 'lucide';
import { SectionHeader } from '../frame/section-header.tsx';
import { FailureRow } from './failure-row.tsx';
import { InboxRow, TaskRow } from './inbox-row.tsx';
import { MailTrouble } from './mail-trouble.tsx';

/** The server leaves out the kinds of item that came later. Raise it together with a row for the new kind. */
const levelOfKnownKinds = 11;

function Item({ item, now }: { item: InboxItem; now: number }) {
  if (item.kind === 'failure') return <FailureRow item={item} />;
  if (item.kind === 'task') return <TaskRow item={item} />;
  return <InboxRow item={item} now={now} />;
}

export default function InboxPage() {
  const { t } = useTranslation();
  const language = useLanguage();
  const list = usePagedList('/api/staff/inbox', { query: { apiLevel: levelOfKnownKinds, language } });

  return (
    <>
      <SectionHeader title={t('inbox.title')} subtitle={t('inbox.subtitle')} />
      <Stack>
        <MailTrouble />
        <Card title={t('inbox.waiting')}>
          <Pages list={list} empty={{ icon: CircleCheck, title: t('inbox.empty'), hint: t('inbox.emptyHint') }}>
            {(items) => (
              <ol>
                {items.map((item) => (
                  <Item key={item.id} item={item} now={list.dataUpdatedAt} />
                ))}
              </ol>
            )}
          </Pages>
        </Card>
      </Stack>
    </>
  );
}
