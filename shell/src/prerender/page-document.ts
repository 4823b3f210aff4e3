import {
  brandImages,
  colourStyle,
  defaultColours,
  formWords,
  type Language,
  type PageData,
  pageDataId,
  type RenderJob,
} from '@brace/contract';
import { i18n } from '@brace/shared-ui/runtime';
import { contentAt, inlineContentId } from '../content/page-content.ts';
import { type InlineWords, inlineWordsId, shellNamespace } from '../language/words.ts';
import { findRoute, type RemoteRoute } from '../routing/current-route.ts';
import { afterPaint } from './after-paint.ts';
import { codeTags, paintTags } from './page-files.ts';
import type { Markup } from './render-page.tsx';

function inlineJson(id: string, value: object): string {
  // With no `<` in it, no text can end the script element.
  return `<script type="application/json" id="${id}">${JSON.stringify(value).replaceAll('<', '\\u003c')}</script>`;
}

function without(words: object, omitted: string[], prefix = ''): object {
  const kept = Object.entries(words).filter(([key]) => !omitted.includes(prefix + key));
  return Object.fromEntries(
    kept.map(([key, value]) => {
      const hasOmittedPart = omitted.some((section) => section.startsWith(`${prefix}${key}.`));
      return [key, hasOmittedPart ? without(value, omitted, `${prefix}${key}.`) : value];
    }),
  );
}

/** The frame's words, and a prerendered page's own: beside the same text in the markup, they compress well. */
function inlineWords(current: RemoteRoute | undefined, language: Language): InlineWords {
  const wordsOf = (namespace: string, omitted: string[] = []) => ({
    [namespace]: { words: without(i18n.getResourceBundle(language, namespace), omitted), omitted },
  });
  return {
    ...wordsOf(shellNamespace, formWords),
    ...(current?.route.prerender && wordsOf(current.remote.name, current.route.unusedWords)),
  };
}

export function pageDocument(job: RenderJob, path: string, language: Language, { head, body }: Markup): string {
  const data: PageData = { ...job.site, language };
  const current = findRoute(job.site, path);
  const { colours } = job.site.settings;
  const content = contentAt(path, language);
  const inlined = [
    content ? inlineJson(inlineContentId, content) : '',
    inlineJson(pageDataId, data),
    inlineJson(inlineWordsId, inlineWords(current, language)),
  ];
  const code = codeTags(job, current, language);
  // A public page can be read, and its links work, without any code. A login form or the portal cannot.
  const isReadFirst = !current || (current.route.prerender && current.route.guard === 'public');
  const headTags = [...paintTags(job, current, language), ...(isReadFirst ? [] : code)];

  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="theme-color" content="${(colours ?? defaultColours).ink}">
<link rel="icon" href="${brandImages.icon}" type="image/png">
<link rel="apple-touch-icon" href="${brandImages.icon}">
${headTags.join('\n')}${colourStyle(colours)}
${head}
</head>
<body>${body}${inlined.join('')}${isReadFirst ? afterPaint(code) : ''}</body>
</html>
`;
}
