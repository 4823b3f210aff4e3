import { Card, Stack } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { CircleCheck } from 'lucide';
import { usePagedList } from '../data/staff-api.ts';
import { SectionHeader } from '../frame/section-header.tsx';
import { Pages } from '../lists/pages.tsx';
import { FailureRow } from './failure-row.tsx';
import { InboxRow } from './inbox-row.tsx';
import { MailTrouble } from './mail-trouble.tsx';

/** The server leaves out the kinds of item that came later. Raise it together with a row for the new kind. */
const levelOfKnownKinds = 10;

export default function InboxPage() {
  const { t } = useTranslation();
  const list = usePagedList('/api/staff/inbox', { query: { apiLevel: levelOfKnownKinds } });

  return (
    <>
      <SectionHeader title={t('inbox.title')} subtitle={t('inbox.subtitle')} />
      <Stack>
        <MailTrouble />
        <Card title={t('inbox.waiting')}>
          <Pages list={list} empty={{ icon: CircleCheck, title: t('inbox.empty'), hint: t('inbox.emptyHint') }}>
            {(items) => (
              <ol>
                {items.map((item) =>
                  item.kind === 'failure' ? (
                    <FailureRow key={item.id} item={item} />
                  ) : (
                    <InboxRow key={item.id} item={item} now={list.dataUpdatedAt} />
                  ),
                )}
              </ol>
            )}
          </Pages>
        </Card>
      </Stack>
    </>
  );
}
