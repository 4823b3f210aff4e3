import { type Finding, findingLabel } from '@brace/contract';
import { joinFacts, type Side } from '@brace/shared-ui';
import { Link, useTranslation } from '@brace/shared-ui/runtime';
import { SeverityBadge } from '../test/severity.tsx';
import testStyles from '../test/test.module.css';
import styles from './findings.module.css';
import { useLinkInPlace } from './use-link-in-place.ts';

interface FindingListProps {
  side: Side;
  findings: Finding[];
  shownId?: string;
  addressOf: (finding: Finding) => string;
}

export function FindingList({ side, findings, shownId, addressOf }: FindingListProps) {
  const { t } = useTranslation();
  const linkTo = useLinkInPlace();

  return (
    <ol className={styles.list}>
      {findings.map((finding) => {
        const { id, number, title, state, severity, hasNews } = finding;
        return (
          <li key={id}>
            <Link {...linkTo(addressOf(finding))} className={styles.entry} aria-current={id === shownId || undefined}>
              <span className={styles.entryText}>
                <strong>
                  <bdi>{title}</bdi>
                </strong>
                <span className={testStyles.muted}>
                  {joinFacts([number !== null && findingLabel(number), t(`states.${state}`)])}
                </span>
                {hasNews && <span className={styles.news}>{t(`conversation.news.${side}`)}</span>}
              </span>
              <SeverityBadge severity={severity} />
            </Link>
          </li>
        );
      })}
    </ol>
  );
}
