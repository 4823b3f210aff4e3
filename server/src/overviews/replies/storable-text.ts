/** A form refuses what no database stores. A mail cannot be sent back to be corrected, so it loses those signs. */
export function storableText(text: string): string {
  return text.replace(/[\0\ufeff\p{Surrogate}]/gu, '');
}
