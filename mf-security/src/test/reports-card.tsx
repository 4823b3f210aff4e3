import type { Report, TestOverview } from '@brace/contract';
import { apiOf, Badge, ButtonAnchor, Card, downloadLink, fileUrl, useDayFormat } from '@brace/shared-ui';
import { Row } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import type { ReactNode } from 'react';
import type { TestProps } from './addresses.ts';
import styles from './test.module.css';
import { isLockedOut } from './test-queries.ts';

const colours = { current: 'green', replaced: 'grey', withdrawn: 'red' } as const;

export function pdfLink({ side, orderNumber }: TestProps, kind: 'report' | 'letter', version?: number) {
  const input = { params: { orderNumber }, query: { version } };
  return downloadLink(fileUrl(`${apiOf[side]}/orders/:orderNumber/${kind}.pdf`, input));
}

export const offersReport = (overview: TestOverview) => !overview.erasure && !isLockedOut(overview);

interface ReportsCardProps {
  test: TestProps;
  overview: TestOverview;
  actionOn?: (report: Report) => ReactNode;
}

export function ReportsCard({ test, overview, actionOn }: ReportsCardProps) {
  const { t } = useTranslation();
  const { day } = useDayFormat();

  function links(report: Report) {
    const { version, letterStatus, letterUrl } = report;
    return (
      <div className={styles.links}>
        {offersReport(overview) && (
          <ButtonAnchor variant="quiet" {...pdfLink(test, 'report', version)}>
            {t('reports.report')}
          </ButtonAnchor>
        )}
        {letterStatus !== 'withdrawn' && (
          <ButtonAnchor variant="quiet" {...pdfLink(test, 'letter', version)}>
            {t('reports.letter')}
          </ButtonAnchor>
        )}
        <ButtonAnchor variant="quiet" href={letterUrl}>
          {t('reports.checkingPage')}
        </ButtonAnchor>
        {actionOn?.(report)}
      </div>
    );
  }

  return (
    <Card title={t('reports.title')}>
      {overview.reports.length === 0 && <p className={styles.muted}>{t('reports.none')}</p>}
      <ol>
        {overview.reports.map((report) => (
          <Row
            key={report.version}
            title={t('version', { version: report.version })}
            details={[day(report.issuedOn), report.issuedBy]}
            below={links(report)}
          >
            <Badge colour={colours[report.letterStatus]}>{t(`reports.statuses.${report.letterStatus}`)}</Badge>
          </Row>
        ))}
      </ol>
    </Card>
  );
}
