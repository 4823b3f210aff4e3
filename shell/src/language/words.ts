import { type Language, wordsChunk } from '@brace/contract';
import { i18n } from '@brace/shared-ui/runtime';
import { loadExposed } from '../remotes/load-exposed.ts';

export const shellNamespace = 'shell';
export const inlineWordsId = 'page-words';

const shellWords: Record<Language, () => Promise<{ default: object }>> = {
  en: () => import(/* webpackChunkName: "words-en" */ '../locales/en.json'),
  es: () => import(/* webpackChunkName: "words-es" */ '../locales/es.json'),
  de: () => import(/* webpackChunkName: "words-de" */ '../locales/de.json'),
  bg: () => import(/* webpackChunkName: "words-bg" */ '../locales/bg.json'),
};

async function addWords(namespace: string, language: Language, load: () => Promise<object>): Promise<void> {
  if (!i18n.hasResourceBundle(language, namespace)) i18n.addResourceBundle(language, namespace, await load());
}

export function loadShellWords(language: Language): Promise<void> {
  return addWords(shellNamespace, language, async () => (await shellWords[language]()).default);
}

/** Each page carries the shell's words, so that the frame can always say what else has failed. */
export function addInlineWords(language: Language): void {
  const bundles: Record<string, object> = JSON.parse(document.getElementById(inlineWordsId)?.textContent ?? '{}');
  for (const [namespace, words] of Object.entries(bundles)) i18n.addResourceBundle(language, namespace, words);
}

export function loadRemoteWords(remoteName: string, language: Language): Promise<void> {
  return addWords(remoteName, language, () => loadExposed(remoteName, wordsChunk(language)));
}
