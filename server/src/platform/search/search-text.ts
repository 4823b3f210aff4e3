import { type Expression, type SqlBool, sql } from 'kysely';
import type { Database } from '../database/open-database.ts';
import { fewRowsWith, type Source } from './search-index.ts';
import { digitGroups, foldForSearch, phoneDigits, withoutAccents, withUmlautsSpeltOut } from './search-spelling.ts';

type Condition = Expression<SqlBool>;

// A number that is typed in groups, or else a word.
const termPattern = new RegExp(`${digitGroups.source}(?<!\\s)(?!\\S)|\\S+`, 'gu');
const countryCodeLengths = [1, 2, 3];

/**
 * Folded in code and stored beside the row, since SQLite folds only ASCII, and PostgreSQL by its locale.
 * A change to what it gives needs a migration that rebuilds the stored texts.
 */
export function searchText(...parts: string[]): string {
  const folded = parts.map(foldForSearch);
  const otherSpellings = new Set(folded.flatMap((part) => [...umlautWords(part), ...bareNumbers(part)]));
  return [...folded.map(withoutAccents), ...otherSpellings].join(' ');
}

function umlautWords(folded: string): string[] {
  const words = folded.split(/\s+/).filter((word) => /[äöü]/.test(word));
  return words.map(withUmlautsSpeltOut);
}

function bareNumbers(folded: string): string[] {
  return (folded.match(digitGroups) ?? []).flatMap((number) => {
    const digits = phoneDigits(number);
    return digits ? [number.replace(/\D/g, ''), digits].filter((bare) => bare !== number.trim()) : [];
  });
}

/** A list's own table, as in `supportRequests as request`, and then those of the client that it has joined. */
type SearchedTables = [own: string, ...joined: (keyof typeof references)[]];

const references = { users: 'userId', companies: 'companyId' };

/** Whether each word occurs in the search text of one of these tables, or meets one of the list's own conditions. */
export async function matchesSearch(
  database: Database,
  search: string,
  [own, ...joined]: SearchedTables,
  conditionsFor: (word: string) => Condition[] = () => [],
): Promise<Condition> {
  const [table = own, alias = table] = own.split(' as ');
  const columns = [alias, ...joined].map((name) => sql.ref(`${name}.searchText`));
  const text = sql.join(columns, sql` || ' ' || `);
  const contains = (part: string): Condition =>
    sql`(${text}) like ${`%${part.replace(/[\\%_]/g, '\\$&')}%`} escape '\\'`;
  const matchesWord = ({ spellings, conditions }: Word) => anyOf([...conditions, ...spellings.map(contains)]);

  const terms = termsOf(search, conditionsFor);
  const matches = terms.map(({ words, phones }) => anyOf([allOf(words.map(matchesWord)), ...phones.map(contains)]));
  const shortcut = await shortcutFor(database, terms, [
    { table, idColumn: `${alias}.id`, mostRows: 500 },
    // Each of these leads to several rows of the list.
    ...joined.map((name) => ({ table: name, idColumn: `${alias}.${references[name]}`, mostRows: 50 })),
  ]);
  if (shortcut) return allOf([shortcut, ...matches]);

  // PostgreSQL takes any `like` for rare, and would read all rows at once. Not seeing it, it stops at a full page.
  return sql`coalesce(${allOf(matches)}, false)`;
}

interface Word {
  spellings: string[];
  conditions: Condition[];
}

/** A row matches it by all of its words, or by one of its spellings as a phone number. */
interface Term {
  words: Word[];
  phones: string[];
}

function termsOf(search: string, conditionsFor: (word: string) => Condition[]): Term[] {
  function toWord(word: string): Word {
    const plain = withoutAccents(word);
    return { spellings: [...new Set([plain, withUmlautsSpeltOut(word)])], conditions: conditionsFor(plain) };
  }

  const typed = foldForSearch(search).match(termPattern) ?? [''];
  return typed.map((term) => ({ words: term.split(/\s+/).map(toWord), phones: phoneSpellings(term) }));
}

/** One rare word is enough to keep the database from reading every row. It never changes what is found. */
async function shortcutFor(database: Database, terms: Term[], sources: Source[]): Promise<Condition | undefined> {
  for (const { words, phones } of terms) {
    // The space before a number may be the one between two tables' texts.
    const numbers = phones.map((phone) => phone.trim());
    for (const { spellings } of words.filter(({ conditions }) => conditions.length === 0)) {
      const shortcut = await fewRowsWith(database, [...new Set([...spellings, ...numbers])], sources);
      if (shortcut) return shortcut;
    }
  }
  return undefined;
}

/** A number with a country code may be stored without it, and then starts a word. */
function phoneSpellings(term: string): string[] {
  const digits = term.match(digitGroups)?.[0] === term && phoneDigits(term);
  if (!digits) return [];
  if (!/^\(?(\+|00)/.test(term)) return [digits];

  const national = countryCodeLengths.flatMap((length) => phoneDigits(digits.slice(length)) ?? []);
  return [digits, ...national.map((number) => ` ${number}`)];
}

function allOf(conditions: Condition[]): Condition {
  return sql`(${sql.join(conditions, sql` and `)})`;
}

function anyOf(conditions: Condition[]): Condition {
  return sql`(${sql.join(conditions, sql` or `)})`;
}
