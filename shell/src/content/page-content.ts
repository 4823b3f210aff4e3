import {
  assetPath,
  type Catalogue,
  fileTimeoutMs,
  type Language,
  type LiveRemote,
  type PageContent,
} from '@brace/contract';

export const inlineContentId = 'page-content';

/** By language and path. */
const contents = new Map<string, PageContent>();
const catalogues = new Map<string, Catalogue>();

export function addContent(path: string, language: Language, content: PageContent): void {
  contents.set(`${language} ${path}`, content);
}

export function contentAt(path: string, language: Language): PageContent | undefined {
  return contents.get(`${language} ${path}`);
}

/** A content page's HTML carries its data, so that hydration waits for no further file. */
export function addInlineContent(language: Language): void {
  const json = document.getElementById(inlineContentId)?.textContent;
  if (json) addContent(location.pathname, language, JSON.parse(json));
}

/** From the site itself and never from a CDN, since no page has an integrity hash for it. */
async function fetchFile<Content>(remoteName: string, file: string): Promise<Content> {
  try {
    const response = await fetch(assetPath(remoteName) + file, { signal: AbortSignal.timeout(fileTimeoutMs) });
    if (!response.ok) throw new Error(response.statusText);
    return await response.json();
  } catch (cause) {
    throw new Error(`Loading content ${file} failed`, { cause });
  }
}

/** Gives nothing if the remote has no such page. */
export async function loadContent({ name, catalogue }: LiveRemote, path: string, language: Language) {
  if (catalogue && !contentAt(path, language)) {
    if (!catalogues.has(name)) catalogues.set(name, await fetchFile(name, catalogue));
    const file = catalogues.get(name)?.[path]?.[language];
    if (file) addContent(path, language, await fetchFile(name, file));
  }
  return contentAt(path, language);
}
