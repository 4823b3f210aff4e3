import { type Expression, type SqlBool, sql } from 'kysely';
import { digitGroups, foldForSearch, phoneDigits, withoutAccents, withUmlautsSpeltOut } from './search-spelling.ts';

type Condition = Expression<SqlBool>;

// A number that is typed in groups, or else a word.
const terms = new RegExp(`${digitGroups.source}(?<!\\s)(?!\\S)|\\S+`, 'gu');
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

/** Whether each word occurs in the search text of one of these tables, or meets one of the list's own conditions. */
export function matchesSearch(
  search: string,
  tables: string[],
  conditionsFor?: (word: string) => Condition[],
): Condition {
  const columns = tables.map((table) => sql.ref(`${table}.searchText`));
  const text = sql.join(columns, sql` || ' ' || `);
  const contains = (part: string): Condition =>
    sql`(${text}) like ${`%${part.replace(/[\\%_]/g, '\\$&')}%`} escape '\\'`;

  function matchesWord(word: string): Condition {
    const plain = withoutAccents(word);
    const spellings = [...new Set([plain, withUmlautsSpeltOut(word)])];
    return anyOf([...(conditionsFor?.(plain) ?? []), ...spellings.map(contains)]);
  }

  const conditions = (foldForSearch(search).match(terms) ?? ['']).map((term) =>
    anyOf([allOf(term.split(/\s+/).map(matchesWord)), ...phoneSpellings(term).map(contains)]),
  );
  return allOf(conditions);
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
