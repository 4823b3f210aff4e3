// The shell's node bundle. The server runs it as a short-lived, confined child process: one job in, one result out.

import { notFoundPath, type RenderedPage, type RenderJob, type RenderResult } from '@brace/contract';
import { setSiteSettings, startI18n } from '@brace/shared-ui/host';
import { i18n } from '@brace/shared-ui/runtime';
import { loadCompleteWords } from './check-words.ts';
import { registerNodeRemotes } from './node-remotes.ts';
import { pageDocument } from './page-document.ts';
import { renderPage } from './render-page.tsx';

async function renderSite(job: RenderJob): Promise<RenderedPage[]> {
  const { site } = job;
  setSiteSettings(site.settings);
  registerNodeRemotes(site.remotes);
  await startI18n('en', site.settings);
  await loadCompleteWords(
    site.remotes.map(({ name }) => name),
    site.settings.languages,
  );

  const paths = [...site.remotes.flatMap(({ routes }) => routes.map((route) => route.path)), notFoundPath];
  const pages: RenderedPage[] = [];
  for (const language of site.settings.languages) {
    await i18n.changeLanguage(language);
    for (const path of paths) {
      const markup = await renderPage(site, path).catch((cause) => {
        throw new Error(`${path} (${language}) could not be rendered: ${cause}`);
      });
      pages.push({ path, language, html: pageDocument(job, path, language, markup) });
    }
  }
  return pages;
}

process.once('message', async (job: RenderJob) => {
  const result: RenderResult = await renderSite(job).then(
    (pages) => ({ pages }),
    (error: Error) => ({ failure: error.message }),
  );
  process.send?.(result);
});
