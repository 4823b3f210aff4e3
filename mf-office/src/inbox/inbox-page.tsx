import { Card, Stack } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { CircleCheck } from 'lucide';
import { usePagedList } from '../data/staff-api.ts';
import { OfficeFrame } from '../frame/office-frame.tsx';
import { SectionHeader } from '../frame/section-header.tsx';
import { Pages } from '../lists/pages.tsx';
import { InboxRow } from './inbox-row.tsx';
import { MailTrouble } from './mail-trouble.tsx';

export default function InboxPage() {
  const { t } = useTranslation();
  const list = usePagedList('/api/staff/inbox', {});

  return (
    <OfficeFrame>
      <SectionHeader title={t('inbox.title')} subtitle={t('inbox.subtitle')} />
      <Stack>
        <MailTrouble />
        <Card title={t('inbox.waiting')}>
          <Pages list={list} empty={{ icon: CircleCheck, title: t('inbox.empty'), hint: t('inbox.emptyHint') }}>
            {(items) => (
              <ol>
                {items.map((item) => (
                  <InboxRow key={item.id} item={item} now={list.dataUpdatedAt} />
                ))}
              </ol>
            )}
          </Pages>
        </Card>
      </Stack>
    </OfficeFrame>
  );
}
