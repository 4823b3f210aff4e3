import { currentLanguage } from '@brace/shared-ui/host';
import { useAuth } from '@brace/shared-ui/runtime';
import type { ComponentType } from 'react';
import { loadRemoteWords } from '../language/words.ts';
import { admits } from '../routing/admission.ts';
import type { RemoteRoute } from '../routing/current-route.ts';
import { loadExposed } from './load-exposed.ts';

export type LoadedPage = { default: ComponentType } | null;

async function currentUser() {
  const isKnown = () => ['guest', 'signedIn'].includes(useAuth.getState().status);
  if (!isKnown()) await useAuth.getState().refreshUser();
  if (!isKnown()) throw new Error('The server did not say who is signed in.');
  return useAuth.getState().user;
}

/** Fetches a page's code and its words. Staff pages are not even downloaded by anybody else. */
export async function loadPage({ remote, route }: RemoteRoute): Promise<LoadedPage> {
  if (route.guard === 'staff' && !admits(route.guard, await currentUser())) return null;

  const loadWords = () => loadRemoteWords(remote.name, currentLanguage());
  const [page] = await Promise.all([loadExposed<LoadedPage>(remote.name, route.page), loadWords()]);
  // The language may have been switched in the meantime.
  await loadWords();
  return page;
}
