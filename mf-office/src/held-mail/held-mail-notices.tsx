import type { HeldMailNotice } from '@brace/contract';
import { Card, useFormat } from '@brace/shared-ui';
import { Row } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';

/** On a record's page: the replies by mail that are missing from it, and our mail about it that has bounced. */
export function HeldMailNotices({ notices }: { notices: HeldMailNotice[] }) {
  const { t } = useTranslation();
  const { dateAndTime } = useFormat();
  if (notices.length === 0) return null;

  return (
    <Card title={t('heldMail.onRecord')}>
      <ul>
        {notices.map(({ id, reason, recipient, detail, createdAt }) => (
          <Row
            key={id}
            title={t(`heldMail.reasons.${reason}.title`)}
            to={`/office/held-mail/${id}`}
            details={[reason === 'bounced' && recipient, detail, dateAndTime(createdAt)]}
          />
        ))}
      </ul>
    </Card>
  );
}
