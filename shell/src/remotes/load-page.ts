import { type Language, type PageContent, type SiteData, withoutTrailingSlash } from '@brace/contract';
import { currentLanguage } from '@brace/shared-ui/host';
import { useAuth } from '@brace/shared-ui/runtime';
import type { ComponentType } from 'react';
import { loadContent } from '../content/page-content.ts';
import { loadRemoteWords } from '../language/words.ts';
import { loadOfficeFrame } from '../office/office-layout.tsx';
import { admits } from '../routing/admission.ts';
import type { RemoteRoute } from '../routing/current-route.ts';
import type { Fillings } from '../slots/fillings.tsx';
import { fillingsOf } from '../slots/live-fillings.ts';
import { loadExposed } from './load-exposed.ts';

type Page = ComponentType<{ data?: unknown }>;

export type LoadedPage = { Page: Page; Fillings?: typeof Fillings; content?: PageContent } | null;

async function currentUser() {
  const isKnown = () => ['guest', 'signedIn'].includes(useAuth.getState().status);
  if (!isKnown()) await useAuth.getState().refreshUser();
  if (!isKnown()) throw new Error('The server did not say who is signed in.');
  return useAuth.getState().user;
}

async function loadSlots(site: SiteData, slots?: string[]) {
  if (fillingsOf(site, slots).length === 0) return undefined;
  const { Fillings, preloadFillings } = await import(/* webpackChunkName: "fillings" */ '../slots/fillings.tsx');
  preloadFillings(site, slots);
  return Fillings;
}

/** All of a page that depends on the language: its remote's words, and its content if the route has any. */
export async function loadTexts(
  { remote, route }: RemoteRoute,
  pathname: string,
  language: Language,
  unused?: string[],
) {
  const [content] = await Promise.all([
    route.hasContent ? loadContent(remote, withoutTrailingSlash(pathname), language) : undefined,
    loadRemoteWords(remote.name, language, unused),
  ]);
  return content;
}

/** Fetches a page's code and its texts. Staff pages are not even downloaded by anybody else. */
export async function loadPage(site: SiteData, current: RemoteRoute, pathname: string): Promise<LoadedPage> {
  const { remote, route } = current;
  if (route.guard === 'staff' && !admits(route, await currentUser())) return null;

  const loadCurrentTexts = () => loadTexts(current, pathname, currentLanguage(), route.unusedWords);
  const frame = route.layout === 'office' && loadOfficeFrame();
  const [page, Fillings] = await Promise.all([
    loadExposed<{ default: Page }>(remote.name, route.page),
    loadSlots(site, route.slots),
    loadCurrentTexts(),
    frame,
    // The office's tabs also stand around a page that has failed.
  ]).finally(() => frame);
  // The language may have been switched in the meantime.
  return { Page: page.default, Fillings, content: await loadCurrentTexts() };
}
