import type componentWords from './locales/en.json';

/** Each subpath's `index.ts` adds its words, so `tsc` knows them only in a package that imports that subpath. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to.
export interface SubpathWords {}

/** i18next looks for keys in a plain object type, but not in an interface. */
type ImportedWords = Pick<SubpathWords, keyof SubpathWords>;

/** Types `t` for one package: its own words, and the components' words that the build adds under `ui`. */
export interface PackageWords<Own> {
  defaultNS: 'words';
  resources: { words: Own & { ui: typeof componentWords & ImportedWords } };
}
