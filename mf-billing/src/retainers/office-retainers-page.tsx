import { Badge, Card, Columns, Heading, Stack, useDayFormat } from '@brace/shared-ui';
import { orderAddress } from '@brace/shared-ui/orders';
import { Pages, Row, usePagedList } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { Clock } from 'lucide';
import { retainerAddress } from '../addresses.ts';
import { RowFigure } from '../amounts/figures.tsx';
import { ExportButton } from '../money/export-button.tsx';
import { OfficeTime } from '../time/office-time.tsx';
import { HoursBar } from './hours-meter.tsx';
import { useRetainerWords } from './use-retainer-words.ts';

function Running() {
  const { t } = useTranslation();
  const words = useRetainerWords();
  const list = usePagedList('/api/staff/retainers', {});

  return (
    <Card title={t('retainers.title')}>
      <Pages list={list} empty={{ icon: Clock, title: t('retainers.empty'), hint: t('retainers.emptyHint') }}>
        {(retainers) => (
          <ol>
            {retainers.map((retainer) => (
              <Row
                key={retainer.id}
                title={retainer.clientName}
                to={retainerAddress('staff', retainer.orderNumber)}
                details={[retainer.project, words.outlook(retainer), words.extra(retainer)]}
                below={<HoursBar month={retainer} />}
              >
                <RowFigure>{words.used(retainer)}</RowFigure>
              </Row>
            ))}
          </ol>
        )}
      </Pages>
    </Card>
  );
}

function EndingSupport() {
  const { t } = useTranslation();
  const { day } = useDayFormat();
  const list = usePagedList('/api/staff/ending-support', {});

  return (
    <Card title={t('retainers.ending')}>
      <Pages list={list} empty={{ title: t('retainers.noneEnding') }}>
        {(websites) => (
          <ol>
            {websites.map(({ id, orderNumber, title, clientName, supportUntil, hasRetainer }) => (
              <Row
                key={id}
                title={clientName}
                to={orderAddress('staff', orderNumber)}
                details={[title, t('retainer.ends', { day: day(supportUntil) })]}
              >
                <Badge colour={hasRetainer ? 'green' : 'yellow'}>
                  {t(hasRetainer ? 'retainers.follows' : 'retainers.noneFollows')}
                </Badge>
              </Row>
            ))}
          </ol>
        )}
      </Pages>
    </Card>
  );
}

export default function OfficeRetainersPage() {
  const { t } = useTranslation();

  return (
    <>
      <Heading
        title={t('retainers.heading')}
        action={<ExportButton title={t('export.timeTitle')} text={t('export.timeText')} lists={['time']} />}
      />
      <Columns>
        <Stack>
          <Running />
          <Card title={t('time.latest')}>
            <OfficeTime filters={{}} namesClient />
          </Card>
        </Stack>
        <EndingSupport />
      </Columns>
    </>
  );
}
