import type { SiteData } from '@brace/contract';
import { currentLanguage } from '@brace/shared-ui/host';
import { useAuth } from '@brace/shared-ui/runtime';
import type { ComponentType } from 'react';
import { loadRemoteWords } from '../language/words.ts';
import { loadOfficeFrame } from '../office/office-layout.tsx';
import { admits } from '../routing/admission.ts';
import type { RemoteRoute } from '../routing/current-route.ts';
import type { Fillings } from '../slots/fillings.tsx';
import { fillingsOf } from '../slots/live-fillings.ts';
import { loadExposed } from './load-exposed.ts';

export type LoadedPage = { Page: ComponentType; Fillings?: typeof Fillings } | null;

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

/** Fetches a page's code and its words. Staff pages are not even downloaded by anybody else. */
export async function loadPage(site: SiteData, { remote, route }: RemoteRoute): Promise<LoadedPage> {
  if (route.guard === 'staff' && !admits(route, await currentUser())) return null;

  const loadWords = () => loadRemoteWords(remote.name, currentLanguage(), route.unusedWords);
  const frame = route.layout === 'office' && loadOfficeFrame();
  const [page, Fillings] = await Promise.all([
    loadExposed<{ default: ComponentType }>(remote.name, route.page),
    loadSlots(site, route.slots),
    loadWords(),
    frame,
    // The office's tabs also stand around a page that has failed.
  ]).finally(() => frame);
  // The language may have been switched in the meantime.
  await loadWords();
  return { Page: page.default, Fillings };
}
