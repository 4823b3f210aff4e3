import type { CheckedLetter } from '@brace/contract';
import { Alert, Card, errorCode, Facts, Heading, joinFacts, NarrowPage, Stack, useDayFormat } from '@brace/shared-ui';
import { LoadedRecord, usePolledData } from '@brace/shared-ui/records';
import { useSearchParams, useTranslation } from '@brace/shared-ui/runtime';
import { Lines } from '../rules/rules-facts.tsx';
import { SeverityBadge } from '../test/severity.tsx';
import testStyles from '../test/test.module.css';
import styles from './letter.module.css';

const tones = { current: 'success', replaced: 'info', withdrawn: 'error' } as const;
const columns = ['found', 'fixed', 'riskAccepted', 'open'] as const;

function Letter({ letter }: { letter: CheckedLetter }) {
  const { t } = useTranslation();
  const { day, dayRange } = useDayFormat();
  const { status, agency, company, orderNumber, version, retestedOn } = letter;

  return (
    <Stack>
      <Alert tone={tones[status]}>{t(`letter.statuses.${status}`, { issuer: agency })}</Alert>
      <Card title={t('letter.says')}>
        <Facts
          facts={[
            { name: t('letter.company'), value: <bdi>{company}</bdi> },
            { name: t('letter.reference'), value: joinFacts([orderNumber, t('version', { version })]) },
            { name: t('letter.tested'), value: dayRange(letter.testedFrom, letter.testedTo) },
            { name: t('retest.title'), value: retestedOn && day(retestedOn) },
            { name: t('letter.issuedOn'), value: day(letter.issuedOn) },
            { name: t('letter.issuedBy'), value: joinFacts([letter.issuedBy, agency]) },
            {
              name: t('letter.scope'),
              value: letter.targets.length > 0 ? <Lines lines={letter.targets} /> : t('letter.asAgreed'),
              isLong: true,
            },
          ]}
        />
      </Card>
      <Card title={t('test.bySeverity')}>
        <Stack isTight>
          <p className={testStyles.muted}>{t('letter.asOf')}</p>
          <ul className={styles.counts}>
            {letter.counts.map((count) => (
              <li key={count.severity} className={styles.count}>
                <SeverityBadge severity={count.severity} />
                {joinFacts(
                  columns.map(
                    (column) =>
                      (column === 'found' || count.found > 0) && `${t(`counts.${column}`)}:\u00a0${count[column]}`,
                  ),
                )}
              </li>
            ))}
          </ul>
        </Stack>
      </Card>
    </Stack>
  );
}

/** For anybody who holds a letter. */
export default function LetterPage() {
  const { t } = useTranslation();
  const code = useSearchParams()[0].get('code') ?? '';
  const query = usePolledData('/api/letter', { query: { code } }, { enabled: code !== '' });
  const isUnknown = code === '' || ['notFound', 'invalidInput'].includes(errorCode(query.error) ?? '');

  return (
    <NarrowPage>
      <Heading title={t('letter.title')} />
      {isUnknown ? (
        <Alert tone="error">{t('letter.unknown')}</Alert>
      ) : (
        <LoadedRecord query={query} header={null}>
          {(letter) => <Letter letter={letter} />}
        </LoadedRecord>
      )}
    </NarrowPage>
  );
}
