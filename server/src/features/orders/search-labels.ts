import { categories, languageCodes, tiers } from '@brace/contract';
import { type Expression, type SqlBool, sql } from 'kysely';
import { foldForSearch, withoutAccents } from '../../platform/search/search-spelling.ts';
import { wordsIn } from './words.ts';

function wordsOf(name: (t: ReturnType<typeof wordsIn>) => string): string[] {
  const names = languageCodes.map((language) => name(wordsIn(language)));
  return withoutAccents(foldForSearch(names.join(' '))).split(' ');
}

// They are looked up at each search and never stored, so rows stay short and a translation can change.
const orderLabels = [
  ...categories.map((category) => ({
    words: wordsOf((t) => t(`order.services.${category}`)),
    isShown: sql<SqlBool>`orders.category = ${category}`,
  })),
  ...tiers.map((tier) => ({
    words: wordsOf((t) => t(`order.tiers.${tier}`)),
    isShown: sql<SqlBool>`(orders.title = '' and orders.tier = ${tier})`,
  })),
];

/** A condition for each translated name in the list of orders that has a word which starts like this. */
export function ordersLabelled(start: string): Expression<SqlBool>[] {
  return orderLabels.filter(({ words }) => words.some((word) => word.startsWith(start))).map(({ isShown }) => isShown);
}
