import { assetPath } from '@brace/contract';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useEffect, useMemo, useState } from 'react';
import { packageName, type SearchEntry } from '../articles/article-data.ts';
import type { Passage } from './search.ts';

const patienceMs = 30_000;

async function fetchEntries(file: string): Promise<SearchEntry[]> {
  const response = await fetch(assetPath(packageName) + file, { signal: AbortSignal.timeout(patienceMs) });
  if (!response.ok) throw new Error(`${file} answered ${response.status}`);
  return response.json();
}

/** Every article's text, which is fetched once `file` is given. The query library would take the page past its budget. */
export function useArticlePassages(file: string | undefined) {
  const { t } = useTranslation();
  // Without `entries`, it has failed.
  const [answer, setAnswer] = useState<{ file: string; entries?: SearchEntry[] }>();
  const isPending = file !== undefined && answer?.file !== file;

  useEffect(() => {
    if (!isPending) return;
    let isWanted = true;
    void fetchEntries(file)
      .catch(() => undefined)
      .then((entries) => isWanted && setAnswer({ file, entries }));
    return () => {
      isWanted = false;
    };
  }, [file, isPending]);

  const entries = isPending ? undefined : answer?.entries;
  const passages = useMemo(
    () =>
      (entries ?? []).map(
        ({ path, kind, ...text }): Passage => ({
          ...text,
          to: path,
          page: kind === 'pages' ? undefined : t(`articles.${kind}.name`),
        }),
      ),
    [entries, t],
  );
  return {
    passages,
    isPending,
    hasFailed: file !== undefined && !isPending && !entries,
    retry: () => setAnswer(undefined),
  };
}
