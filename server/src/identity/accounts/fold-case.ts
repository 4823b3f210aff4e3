/** One form for all the spellings that differ only in letter case or in how Unicode composes them. */
export function foldCase(text: string): string {
  // Lower case alone would keep ß from SS, and a final ς from σ.
  return text.normalize('NFKC').toLowerCase().toUpperCase().toLowerCase().normalize('NFKC');
}
