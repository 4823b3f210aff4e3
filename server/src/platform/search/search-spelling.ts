// What Unicode does not take apart, and what keyboards replace.
const plainForms: Record<string, string> = { ς: 'σ', ø: 'o', ł: 'l', đ: 'd', æ: 'ae', œ: 'oe', '’': "'" };

// The breve stays on Cyrillic, where й is a letter of its own. The marks of other scripts are vowels, and stay too.
const accents = /(?!(?<=\p{Script=Cyrillic})\u0306)[\u0300-\u036f]/gu;

const fewestPhoneDigits = 5;

/** Digits, with whatever people put between them. */
export const digitGroups = /\(?\+?\d[\d\s()./-]*/gu;

/** Without letter case, compatibility forms and invisible marks, and with one kind of dash. */
export function foldForSearch(text: string): string {
  // Lower case alone would keep ß from SS.
  const folded = text.normalize('NFKC').toLowerCase().toUpperCase().toLowerCase();
  const visible = folded.replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return visible.replace(/\p{Dash}/gu, '-').normalize('NFC');
}

export function withoutAccents(folded: string): string {
  const bare = folded.normalize('NFD').replace(accents, '').normalize('NFC');
  return bare.replace(/\P{ASCII}/gu, (character) => plainForms[character] ?? character);
}

/** Müller is also written Mueller. */
export function withUmlautsSpeltOut(folded: string): string {
  return withoutAccents(folded.replace(/[äöü]/g, '$&e'));
}

/** A phone number's digits, without the zeros that depend on where it is dialled from. Nothing for a short number. */
export function phoneDigits(number: string): string | undefined {
  const digits = number.replace('(0)', '').replace(/\D/g, '').replace(/^0+/, '');
  return digits.length >= fewestPhoneDigits ? digits : undefined;
}
