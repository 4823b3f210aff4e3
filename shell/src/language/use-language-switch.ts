import type { Language } from '@brace/contract';
import { rememberLanguage } from '@brace/shared-ui/host';
import { i18n } from '@brace/shared-ui/runtime';
import { useCallback, useEffect, useRef } from 'react';
import { useLocation } from 'react-router-dom';
import { nextTask } from '../next-task.ts';
import { loadTexts } from '../remotes/load-page.ts';
import { type RemoteRoute, useCurrentRoute, useLoadedPage } from '../routing/current-route.ts';
import { loadShellWords } from './words.ts';

interface ShownPage {
  current: RemoteRoute;
  pathname: string;
}

let latestChoice: Language | undefined;

/**
 * Switches once the words of all that is on screen have arrived; if they do not, it rejects and nothing changes.
 * Other remotes fetch theirs when they are next opened, so one that is down cannot hold the switch up.
 */
export function useLanguageSwitch(): (language: Language) => Promise<void> {
  const current = useCurrentRoute();
  const hasLoaded = Boolean(useLoadedPage());
  const { pathname } = useLocation();
  const onScreen = useRef<ShownPage>(undefined);

  useEffect(() => {
    onScreen.current = hasLoaded && current ? { current, pathname } : undefined;
  }, [hasLoaded, current, pathname]);

  return useCallback(async (language) => {
    latestChoice = language;
    // With the words at hand, the whole page would be drawn again before the click showed any effect.
    await nextTask();
    let loadedFor: ShownPage | undefined;
    do {
      loadedFor = onScreen.current;
      await Promise.all([
        loadShellWords(language),
        loadedFor && loadTexts(loadedFor.current, loadedFor.pathname, language),
      ]);
    } while (loadedFor !== onScreen.current);

    if (latestChoice !== language) return;
    rememberLanguage(language);
    document.documentElement.lang = language;
    await i18n.changeLanguage(language);
  }, []);
}
