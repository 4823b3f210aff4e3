export interface Passage {
  to: string;
  /** The page that a section is on. */
  page?: string;
  /** Of an article, which need not be in the reader's. */
  language?: string;
  title: string;
  lines: string[];
  /** Other words to find it by. They are never shown. */
  keywords?: string;
}

export interface Result extends Omit<Passage, 'lines' | 'keywords'> {
  excerpt: string;
}

const maxTerms = 10;
const titleWeight = 5;
const longestExcerpt = 320;
const beforeFirstTerm = 80;

/** Without case and accents, so that `auditoria` finds `auditoría`. Each letter stays one letter, and keeps its place. */
function fold(text: string): string {
  return text.replace(/\p{L}/gu, (letter) => letter.toLowerCase().normalize('NFD').slice(0, letter.length));
}

/** `2,500`, `2.500` and `2500` are one price. */
function withPlainNumbers(text: string): string {
  return text.replace(/(?<=\d)[,.\u00a0\u202f](?=\d{3}\b)/g, '');
}

export function termsOf(query: string): string[] {
  return [...new Set(withPlainNumbers(fold(query.normalize())).match(/[\p{L}\p{N}]+/gu))].slice(0, maxTerms);
}

function countTerms(text: string, terms: string[]): number {
  // The same letters as `fold` gives, in a tenth of the time, which counts where all articles are searched.
  const folded = withPlainNumbers(
    text
      .toLowerCase()
      .normalize('NFD')
      .replace(/\p{Mark}/gu, ''),
  );
  return terms.filter((term) => folded.includes(term)).length;
}

/** An article's paragraph may be long, so only the words around the first term are shown. */
function shortened(line: string, terms: string[]): string {
  if (line.length <= longestExcerpt) return line;
  const firstTerm = splitAtTerms(line, terms).find(({ isTerm }) => isTerm)?.start ?? 0;
  const start = firstTerm > beforeFirstTerm ? line.lastIndexOf(' ', firstTerm - beforeFirstTerm) + 1 : 0;
  const rest = line.slice(start);
  const shown = rest.length > longestExcerpt ? `${rest.slice(0, longestExcerpt).replace(/ \S*$/, '')} …` : rest;
  return start > 0 ? `… ${shown}` : shown;
}

export function toResult({ lines, keywords: _keywords, ...passage }: Passage, terms: string[] = []): Result {
  const counts = lines.map((line) => countTerms(line, terms));
  const best = lines[counts.indexOf(Math.max(...counts))] ?? '';
  return { ...passage, excerpt: passage.language ? shortened(best, terms) : best };
}

/** The passages that hold every term, those with the terms in their title first. */
export function search(passages: Passage[], terms: string[]): Result[] {
  if (terms.length === 0) return [];
  const score = ({ title, lines }: Passage) =>
    titleWeight * countTerms(title, terms) + Math.max(0, ...lines.map((line) => countTerms(line, terms)));

  return passages
    .filter(({ title, lines, keywords }) => countTerms([title, keywords, ...lines].join(' '), terms) === terms.length)
    .map((passage) => ({ passage, points: score(passage) }))
    .sort((first, second) => second.points - first.points)
    .map(({ passage }) => toResult(passage, terms));
}

/** Cuts a text at the terms, to highlight them. */
export function splitAtTerms(text: string, terms: string[]): { start: number; text: string; isTerm: boolean }[] {
  // Terms are letters and digits only, so they need no escaping.
  const parts = terms.length > 0 ? fold(text).split(new RegExp(`(${terms.join('|')})`)) : [text];
  let end = 0;
  return parts.flatMap((part, index) => {
    const start = end;
    end += part.length;
    return part ? { start, text: text.slice(start, end), isTerm: index % 2 === 1 } : [];
  });
}
