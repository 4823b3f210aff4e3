import type { Severity, SeverityCount } from '@brace/contract';
import { Badge } from '@brace/shared-ui';
import { useLanguage, useTranslation } from '@brace/shared-ui/runtime';
import styles from './severity.module.css';

const colours = { high: 'red', medium: 'yellow', low: 'grey', info: 'blue' } as const;

export function SeverityBadge({ severity, score = null }: { severity: Severity; score?: number | null }) {
  const { t } = useTranslation();
  const scoreText = score?.toLocaleString(useLanguage(), { minimumFractionDigits: 1 });
  const words = [t(`severities.${severity}`), scoreText].filter(Boolean).join(' · ');

  if (severity === 'critical') return <span className={styles.critical}>{words}</span>;
  return <Badge colour={colours[severity]}>{words}</Badge>;
}

export function SeverityCounts({ counts }: { counts: SeverityCount[] }) {
  const { t } = useTranslation();

  return (
    <ul className={styles.counts} aria-label={t('test.bySeverity')}>
      {counts
        .filter(({ severity, found }) => severity !== 'info' || found > 0)
        .map(({ severity, found }) => (
          <li key={severity} className={styles.count}>
            <strong className={styles.number}>{found}</strong> <SeverityBadge severity={severity} />
          </li>
        ))}
    </ul>
  );
}
