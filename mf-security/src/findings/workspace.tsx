import type { Finding } from '@brace/contract';
import {
  Alert,
  apiOf,
  ButtonAnchor,
  ButtonLink,
  Card,
  downloadLink,
  EmptyState,
  fileUrl,
  Icon,
  NotLoaded,
  StaleNotice,
} from '@brace/shared-ui';
import { FilterFields, useRecord } from '@brace/shared-ui/records';
import { useLanguage, useSearchParams, useTranslation } from '@brace/shared-ui/runtime';
import clsx from 'clsx';
import { ArrowLeft, Download, SearchX, ShieldCheck } from 'lucide';
import { useEffect, useRef, useState } from 'react';
import { findingsAddress, keyOf, type TestProps } from '../test/addresses.ts';
import { type FindingActions, FindingDetail } from './finding-detail.tsx';
import { FindingList } from './finding-list.tsx';
import styles from './findings.module.css';
import { useFindingFilters } from './use-finding-filters.ts';
import { useLinkInPlace } from './use-link-in-place.ts';

interface WorkspaceProps {
  test: TestProps;
  Actions: FindingActions;
}

function CsvLink({ side, orderNumber }: TestProps) {
  const { t } = useTranslation();
  const input = { params: { orderNumber }, query: { language: useLanguage() } };

  return (
    <ButtonAnchor variant="quiet" {...downloadLink(fileUrl(`${apiOf[side]}/orders/:orderNumber/findings.csv`, input))}>
      <Icon icon={Download} size={18} />
      {t('finding.csv')}
    </ButtonAnchor>
  );
}

/** Until one is chosen, the first is shown. It stays while the filters do, so that a change cannot swap it unseen. */
function useFirstShown(all: Finding[], matching: Finding[], filtersKey: string): Finding | undefined {
  const [held, setHeld] = useState({ filtersKey, id: matching[0]?.id });
  const kept = held.filtersKey === filtersKey ? all.find(({ id }) => id === held.id) : undefined;
  const first = kept ?? matching[0];
  if (held.filtersKey !== filtersKey || held.id !== first?.id) setHeld({ filtersKey, id: first?.id });
  return first;
}

function ListAndDetail({ test, Actions, findings }: WorkspaceProps & { findings: Finding[] }) {
  const { t } = useTranslation();
  const [query] = useSearchParams();
  const { filters, matches } = useFindingFilters(test.side);
  const linkTo = useLinkInPlace();
  const detail = useRef<HTMLDivElement>(null);
  const matching = findings.filter(matches);
  const wanted = query.get('finding');
  const chosen = findings.find((finding) => wanted === finding.id || wanted === keyOf(finding));
  const first = useFirstShown(findings, matching, JSON.stringify(filters.values));
  const shown = chosen ?? first;

  useEffect(() => {
    if (!wanted) return;
    detail.current?.focus({ preventScroll: true });
    const top = detail.current?.getBoundingClientRect().top ?? 0;
    if (top < 0 || top > innerHeight * 0.6) detail.current?.scrollIntoView();
  }, [wanted]);

  function addressOf(finding?: Finding): string {
    const next = new URLSearchParams(query);
    if (finding) next.set('finding', keyOf(finding));
    else next.delete('finding');
    return `${findingsAddress(test)}?${next}`;
  }

  return (
    <>
      {wanted && !chosen && <Alert tone="info">{t('finding.gone')}</Alert>}
      <div className={clsx(styles.filters, chosen && styles.onlyIfWide)}>
        <FilterFields filters={filters} searchHint={t('finding.searchHint')} />
      </div>
      <div className={styles.workspace}>
        <Card title={t('test.findings')} aside={<CsvLink {...test} />} className={clsx(chosen && styles.onlyIfWide)}>
          <FindingList side={test.side} findings={matching} shownId={shown?.id} addressOf={addressOf} />
          {matching.length === 0 && (
            <EmptyState icon={SearchX} title={t('ui.records.noMatch')} hint={t('ui.records.noMatchHint')} />
          )}
        </Card>
        {shown && (
          <div ref={detail} tabIndex={-1} className={clsx(styles.pane, !chosen && styles.onlyIfWide)}>
            <div className={styles.onlyIfNarrow}>
              <ButtonLink {...linkTo(addressOf())} variant="quiet">
                <Icon icon={ArrowLeft} size={16} />
                {t('finding.all')}
              </ButtonLink>
            </div>
            <FindingDetail key={shown.id} side={test.side} finding={shown} Actions={Actions} />
          </div>
        )}
      </div>
    </>
  );
}

export function Workspace({ test, Actions }: WorkspaceProps) {
  const { t } = useTranslation();
  const { side, orderNumber } = test;
  const query = useRecord(`${apiOf[side]}/orders/:orderNumber/findings`, { params: { orderNumber } });

  if (!query.data) {
    return (
      <Card>
        <NotLoaded message={t('test.failed')} query={query} rows={4} />
      </Card>
    );
  }
  if (query.data.length === 0) {
    return (
      <Card>
        <EmptyState icon={ShieldCheck} title={t('test.empty')} hint={t(`test.emptyHint.${side}`)} />
      </Card>
    );
  }
  return (
    <>
      <StaleNotice query={query} />
      <ListAndDetail test={test} Actions={Actions} findings={query.data} />
    </>
  );
}
