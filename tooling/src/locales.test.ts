import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { defaultLanguage, languageCodes, wordGaps } from '@brace/contract';
import { describe, expect, it } from 'vitest';
import { packageDir, remoteNames } from './workspace.ts';

/** The terms that docs/translating.md rejects. */
const rejectedTerms = {
  en: [/\bsign(s|ed|ing)?[ -]?(in|out|up)\b/i, /\bpackages?\b/i, /\bplans?\b/],
  es: [
    /dos pasos/i,
    /paquete/i,
    /nueva prueba|prueba grat/i,
    /consulta (gratuita|de 30)|(reservar|cancelar) (la|una) consulta/i,
  ],
  de: [/zwei Schritte/i, /Supportf[aä]ll|Support-Anfrage/i, /bestell/i, /in Bearbeitung/i, /(die|diese) Ziele/i],
  bg: [
    /две(те)? стъпки/i,
    /(?<!\p{L})до (\d+|един) час/iu,
    // "Цели" is still the word for a project's goals.
    /целите(?!, страниците|, бюджета)|(тези|няма|разрешените) цели/i,
    /инжекци/i,
    /отказана|откажете/i,
    /писм(о|ото|а|ата)(?!\p{L})/iu,
    /на живо/i,
  ],
};

function localeFoldersIn(parent) {
  return readdirSync(packageDir(parent), { recursive: true })
    .filter((entry) => path.basename(entry) === 'locales')
    .map((folder) => `${parent}/${folder}`);
}

const componentFolders = localeFoldersIn('shared-ui/src');
const folders = [
  ...componentFolders,
  ...['shell', ...remoteNames()].map((name) => `${name}/src/locales`),
  ...localeFoldersIn('server/src'),
];

function wordsOf(folder, language) {
  return JSON.parse(readFileSync(path.join(packageDir(folder), `${language}.json`), 'utf8'));
}

function textsOf(words) {
  return Object.values(words).flatMap((value) => (typeof value === 'string' ? value : textsOf(value)));
}

it("no two of shared-ui's folders have the same key, since all their words go under `ui`", () => {
  const keys = componentFolders.flatMap((folder) => Object.keys(wordsOf(folder, defaultLanguage)));

  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});

describe.each(folders)('the words in %s', (folder) => {
  it.each(languageCodes)('have every key and placeholder, and no empty text, in %s', (language) => {
    expect(wordGaps(wordsOf(folder, defaultLanguage), wordsOf(folder, language))).toEqual([]);
  });

  it.each(languageCodes)('use no term that the glossary rejects in %s', (language) => {
    const isRejected = (text) => rejectedTerms[language]?.some((term) => term.test(text));
    expect(textsOf(wordsOf(folder, language)).filter(isRejected)).toEqual([]);
  });
});
