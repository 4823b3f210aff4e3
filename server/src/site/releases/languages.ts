import { defaultLanguage, type Language, languageCodes, type Manifest } from '@brace/contract';

/** Those that it has words for, which this server need not know. */
export function languagesOf({ chunks }: Manifest): string[] {
  return Object.keys(chunks).flatMap((chunk) => /^words-([a-z]{2,3})$/.exec(chunk)?.[1] ?? []);
}

/** The browser has no language to fall back to, so one is offered only once every package has it. */
export function offeredLanguages(manifests: Manifest[]): Language[] {
  const isEverywhere = (language: Language) => manifests.every((manifest) => languagesOf(manifest).includes(language));
  // A package without the default language must fail to prerender, and not leave the site without pages.
  return languageCodes.filter((language) => language === defaultLanguage || isEverywhere(language));
}

/** A line for each language that only a part of the site has. */
export function waitingLanguages(manifests: Manifest[]): string[] {
  const holders = [
    { name: 'the server', languages: languageCodes.map(String) },
    ...manifests.map((manifest) => ({ name: manifest.name, languages: languagesOf(manifest) })),
  ];

  return [...new Set(holders.flatMap(({ languages }) => languages))].flatMap((language) => {
    const lagging = holders.filter(({ languages }) => !languages.includes(language)).map(({ name }) => name);
    return lagging.length > 0 ? `The language ${language} is not offered yet. It waits for ${lagging.join(', ')}.` : [];
  });
}
