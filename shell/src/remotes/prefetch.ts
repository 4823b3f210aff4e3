import type { SiteData } from '@brace/contract';
import { useAuth } from '@brace/shared-ui/runtime';
import { admits } from '../routing/admission.ts';
import { findRoute } from '../routing/current-route.ts';
import { loadPage } from './load-page.ts';

/** Loads a page's code and words as soon as a pointer or the focus is on a link to it, in any remote. */
export function prefetchOnIntent(site: SiteData): void {
  const tried = new Set<string>();

  function prefetch({ target }: Event) {
    const link = target instanceof Element && target.closest('a');
    const wanted = link && link.origin === location.origin && findRoute(site, link.pathname);
    if (!wanted || tried.has(link.pathname) || !admits(wanted.route, useAuth.getState().user)) return;

    tried.add(link.pathname);
    // A click tries again, and reports what fails then.
    loadPage(site, wanted, link.pathname).catch(() => undefined);
  }

  for (const event of ['pointerover', 'focusin']) addEventListener(event, prefetch);
}
