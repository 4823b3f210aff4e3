// The shell's node bundle. The server runs it as a short-lived, confined child process: one job in, one result out.

import {
  defaultLanguage,
  hasParameters,
  notFoundPath,
  type RenderedPage,
  type RenderJob,
  type RenderResult,
} from '@brace/contract';
import { setSiteSettings, startI18n } from '@brace/shared-ui/host';
import { i18n } from '@brace/shared-ui/runtime';
import { addContent, contentAt } from '../content/page-content.ts';
import { allRoutes } from '../routing/current-route.ts';
import { loadCompleteWords } from './check-words.ts';
import { registerNodeRemotes } from './node-remotes.ts';
import { packPages } from './pack-pages.ts';
import { pageDocument } from './page-document.ts';
import { renderPage } from './render-page.tsx';

async function renderPages(job: RenderJob, paths: string[]): Promise<RenderedPage[]> {
  const pages: RenderedPage[] = [];
  for (const language of job.site.settings.languages) {
    await i18n.changeLanguage(language);
    for (const path of paths) {
      const markup = await renderPage(job.site, path).catch((cause) => {
        throw new Error(`${path} (${language}) could not be rendered: ${cause}`);
      });
      pages.push({ path, language, html: pageDocument(job, path, language, markup) });
    }
  }
  return pages;
}

function addAllContent({ site, content }: RenderJob): void {
  for (const { path, data } of content?.pages ?? []) {
    for (const language of site.settings.languages) {
      const json = content?.files[data[language] ?? ''];
      if (!json) throw new Error(`${path} has no content for ${language}`);
      addContent(path, language, JSON.parse(json));
    }
  }
}

async function renderSite(job: RenderJob): Promise<RenderResult> {
  const { site } = job;
  setSiteSettings(site.settings);
  registerNodeRemotes(site.remotes);
  await startI18n('en', site.settings);
  await loadCompleteWords(
    site.remotes.map(({ name }) => name),
    site.settings.languages,
  );

  addAllContent(job);

  // Articles and the further pages of an index grow without end, so they are packed.
  const ownPaths = allRoutes(site)
    .filter(({ route }) => !(route.hasContent && hasParameters(route.path)))
    .map(({ route }) => route.path)
    .filter((path) => !contentAt(path, defaultLanguage)?.article);
  const packedPaths = (job.content?.pages ?? []).map(({ path }) => path).filter((path) => !ownPaths.includes(path));

  return {
    pages: await renderPages(job, [...ownPaths, notFoundPath]),
    packs: await packPages(packedPaths, (paths) => renderPages(job, paths)),
  };
}

process.once('message', async (job: RenderJob) => {
  const result = await renderSite(job).catch((error: Error): RenderResult => ({ failure: error.message }));
  process.send?.(result);
});
