import { type Finding, type FindingEvent, findingLabel } from '@brace/contract';
import { Card, joinFacts, type Side, Stack, UserText, useDayFormat, useFormat } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { type ComponentType, type ReactNode, useId } from 'react';
import { Markdown } from '../markdown/markdown.tsx';
import { SeverityBadge } from '../test/severity.tsx';
import testStyles from '../test/test.module.css';
import { Conversation } from './conversation.tsx';
import { EvidenceImage } from './evidence-image.tsx';
import styles from './findings.module.css';

/** What one side can do with a finding. */
export type FindingActions = ComponentType<{ finding: Finding }>;

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Stack isTight>
      <h3 className={testStyles.subheading}>{title}</h3>
      {children}
    </Stack>
  );
}

function History({ history }: { history: FindingEvent[] }) {
  const { t } = useTranslation();
  const { day } = useDayFormat();

  return (
    <ol className={styles.history}>
      {[...history.entries()].map(([position, { kind, name, on, note }]) => (
        <li key={position}>
          <p>
            {t(`events.${kind}`)} <span className={testStyles.muted}>· {joinFacts([name, day(on)])}</span>
          </p>
          {note && <UserText>{note}</UserText>}
        </li>
      ))}
    </ol>
  );
}

interface FindingDetailProps {
  side: Side;
  finding: Finding;
  Actions: FindingActions;
}

export function FindingDetail({ side, finding, Actions }: FindingDetailProps) {
  const { t } = useTranslation();
  const { date } = useFormat();
  const titleId = useId();
  const { number, title, target, state, cvss, description, remediation, evidence, history, publishedAt } = finding;
  const published = publishedAt && t('finding.published', { date: date(publishedAt) });

  return (
    <Card>
      <article className={styles.detail} aria-labelledby={titleId}>
        <div>
          <div className={styles.top}>
            <h2 id={titleId} className={styles.title}>
              <bdi>{title}</bdi>
            </h2>
            <SeverityBadge severity={finding.severity} score={finding.score} />
          </div>
          <p className={styles.facts} aria-live="polite">
            {joinFacts([number !== null && findingLabel(number), t(`states.${state}`), target, published])}
          </p>
          {cvss && <p className={styles.caption}>{cvss}</p>}
        </div>
        <Part title={t('finding.description')}>
          <Markdown>{description}</Markdown>
        </Part>
        {evidence.length > 0 && (
          <Part title={t('finding.evidence')}>
            {evidence.map((image) => (
              <EvidenceImage key={image.id} {...image} />
            ))}
          </Part>
        )}
        {remediation && (
          <Part title={t('finding.remediation')}>
            <Markdown>{remediation}</Markdown>
          </Part>
        )}
        {history.length > 0 && (
          <Part title={t('finding.history')}>
            <History history={history} />
          </Part>
        )}
        <Actions finding={finding} />
        {state !== 'draft' && (
          <div className={styles.divided}>
            <Part title={t('ui.support.conversation')}>
              <Conversation side={side} finding={finding} />
            </Part>
          </div>
        )}
      </article>
    </Card>
  );
}
