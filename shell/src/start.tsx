import { type PageData, pageDataId, rootId } from '@brace/contract';
import { setSiteSettings, startI18n, startSession } from '@brace/shared-ui/host';
import { startTransition } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { addInlineContent } from './content/page-content.ts';
import { addInlineWords, loadShellWords } from './language/words.ts';
import { nextTask } from './next-task.ts';
import { pageHeadAttribute } from './prerender/page-head-marker.ts';
import { registerBrowserRemotes } from './remotes/browser-remotes.ts';
import { prefetchOnIntent } from './remotes/prefetch.ts';
import { onCaughtError, reportUncaughtErrors } from './remotes/report-failure.ts';
import { createRoutes, loadFirstPage } from './routing/routes.tsx';
import { isTranslated, keepTranslatedTextLive } from './translated-page.ts';

export async function start(): Promise<void> {
  const root = document.getElementById(rootId);
  const json = document.getElementById(pageDataId)?.textContent;
  if (!root || !json) throw new Error('This page was not served by the portal.');
  const data: PageData = JSON.parse(json);

  reportUncaughtErrors(data);
  setSiteSettings(data.settings);
  registerBrowserRemotes(data.remotes);
  void startSession();
  await startI18n(data.language, data.settings);
  addInlineWords(data.language);
  addInlineContent(data.language);

  // Load, then hydrate once. Until then the prerendered page stays, and its links work.
  await nextTask();
  const routes = createRoutes(data);
  const [hydrationData] = await Promise.all([loadFirstPage(data, routes), loadShellWords(data.language)]);
  const app = <RouterProvider router={createBrowserRouter(routes, { hydrationData })} />;

  // React adds its own, and would leave these behind as duplicates. When it hydrates, it takes the title over.
  const matchesHtml = root.hasChildNodes() && !hydrationData.errors && !isTranslated(root);
  for (const tag of document.head.querySelectorAll(`[${pageHeadAttribute}]`)) {
    if (!matchesHtml || tag.localName !== 'title') tag.remove();
  }

  keepTranslatedTextLive(root);
  // As a transition, React hydrates in short slices, between which the page answers the visitor.
  if (matchesHtml) startTransition(() => void hydrateRoot(root, app, { onCaughtError }));
  else createRoot(root, { onCaughtError }).render(app);
  prefetchOnIntent(data);
  if (data.settings.analytics) {
    const { startAnalytics } = await import(/* webpackChunkName: "stats" */ './analytics/start-analytics.ts');
    startAnalytics(data);
  }
}
