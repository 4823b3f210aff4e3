import { Alert, Button, ButtonLink, Card, EmptyState, Spinner, TextField, useHydrated } from '@brace/shared-ui';
import { useSearchParams, useTranslation } from '@brace/shared-ui/runtime';
import { SearchX } from 'lucide';
import { type SubmitEvent, useEffect, useRef } from 'react';
import { listingPath, type SearchData } from '../articles/article-data.ts';
import { PageMeta } from '../seo/page-meta.tsx';
import { Results } from './results.tsx';
import styles from './search.module.css';
import { search, termsOf, toResult } from './search.ts';
import { useArticlePassages } from './use-article-passages.ts';
import { usePassages } from './use-passages.ts';

function SearchForm({ query }: { query: string }) {
  const { t } = useTranslation();
  const [, setParameters] = useSearchParams();
  const input = useRef<HTMLInputElement>(null);
  const shownQuery = useRef('');

  // Only a change of query overwrites the field, so what was typed before hydration stays.
  useEffect(() => {
    if (input.current && query !== shownQuery.current) input.current.value = query;
    shownQuery.current = query;
  }, [query]);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    setParameters({ q: input.current?.value.trim() ?? '' });
  }

  return (
    <search>
      <form className={styles.form} onSubmit={submit}>
        <TextField ref={input} type="search" name="q" maxLength={200} label={t('search.label')} />
        <Button type="submit">{t('search.submit')}</Button>
      </form>
    </search>
  );
}

/** It has `data` only while there are articles. */
export default function SearchPage({ data }: { data?: SearchData }) {
  const { t } = useTranslation();
  const { pages, sections } = usePassages();
  const [parameters] = useSearchParams();
  // The prerendered page knows no query, and lists all pages.
  const query = (useHydrated() && parameters.get('q')?.trim()) || '';
  const terms = termsOf(query);
  const articles = useArticlePassages(query ? data?.index : undefined);
  const indexes = (data?.collections ?? []).map((kind) => ({
    to: listingPath(kind),
    title: t(`articles.${kind}.name`),
    lines: [t(`articles.${kind}.description`)],
  }));
  const allPages = [...pages, ...indexes];
  const results = query
    ? search([...sections, ...allPages, ...articles.passages], terms)
    : allPages.map((page) => toResult(page));
  const summary = query ? t('search.results', { query, total: results.length }) : t('search.allPages');

  return (
    <div className={styles.page}>
      <h1 className={styles.title}>{t('search.meta.title')}</h1>
      <SearchForm query={query} />
      {articles.hasFailed && (
        <div className={styles.failure}>
          <Alert tone="error">{t('search.articlesFailed')}</Alert>
          <Button variant="secondary" onClick={articles.retry}>
            {t('ui.retry')}
          </Button>
        </div>
      )}
      <Card>
        <h2 className={styles.summary} aria-live="polite">
          {articles.isPending && <Spinner />}
          {articles.isPending ? t('search.searching') : summary}
        </h2>
        {results.length > 0 && <Results results={results} terms={terms} />}
        {results.length === 0 && !articles.isPending && (
          <EmptyState icon={SearchX} title={t('search.none')} hint={t('search.noneHint')}>
            <ButtonLink to="/contact">{t('actions.contact')}</ButtonLink>
          </EmptyState>
        )}
      </Card>
      <PageMeta page="search" />
    </div>
  );
}
