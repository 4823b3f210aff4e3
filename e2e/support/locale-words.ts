import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { rootDir } from './portal.ts';

/** Those in the `locales` of a folder such as `mf-auth/src`, for a test that runs in each language. */
export function wordsOf(folder, language) {
  return JSON.parse(readFileSync(join(rootDir, folder, `locales/${language}.json`), 'utf8'));
}
