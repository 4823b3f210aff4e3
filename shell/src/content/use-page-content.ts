import { type PageContent, withoutTrailingSlash } from '@brace/contract';
import { useLanguage } from '@brace/shared-ui/runtime';
import { useLocation } from 'react-router-dom';
import { useLoadedPage } from '../routing/current-route.ts';
import { contentAt } from './page-content.ts';

export function usePagePath(): string {
  return withoutTrailingSlash(useLocation().pathname);
}

/** The current page's, in the current language. Nothing on a route that has no content. */
export function usePageContent(): PageContent | undefined {
  const loaded = useLoadedPage()?.content;
  // The language may have been switched just as the page arrived.
  return contentAt(usePagePath(), useLanguage()) ?? loaded;
}
