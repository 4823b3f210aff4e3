import type { ReleasedTables } from './released-tables.ts';

// The rules for search texts, as migrations 010 and 014 were released with them. The live rules may change, and these must not.

// What Unicode does not take apart, and what keyboards replace.
const plainForms: Record<string, string> = { ς: 'σ', ø: 'o', ł: 'l', đ: 'd', æ: 'ae', œ: 'oe', '’': "'" };

// The breve stays on Cyrillic, where й is a letter of its own. The marks of other scripts are vowels, and stay too.
const accents = /(?!(?<=\p{Script=Cyrillic})\u0306)[\u0300-\u036f]/gu;

const fewestPhoneDigits = 5;

/** Digits, with whatever people put between them. */
const digitGroups = /\(?\+?\d[\d\s()./-]*/gu;

/** Without letter case, compatibility forms and invisible marks, and with one kind of dash. */
function foldForSearch(text: string): string {
  // Lower case alone would keep ß from SS.
  const folded = text.normalize('NFKC').toLowerCase().toUpperCase().toLowerCase();
  const visible = folded.replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return visible.replace(/\p{Dash}/gu, '-').normalize('NFC');
}

function withoutAccents(folded: string): string {
  const bare = folded.normalize('NFD').replace(accents, '').normalize('NFC');
  return bare.replace(/\P{ASCII}/gu, (character) => plainForms[character] ?? character);
}

/** Müller is also written Mueller. */
function withUmlautsSpeltOut(folded: string): string {
  return withoutAccents(folded.replace(/[äöü]/g, '$&e'));
}

/** A phone number's digits, without the zeros that depend on where it is dialled from. Nothing for a short number. */
function phoneDigits(number: string): string | undefined {
  const digits = number.replace('(0)', '').replace(/\D/g, '').replace(/^0+/, '');
  return digits.length >= fewestPhoneDigits ? digits : undefined;
}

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

type Row<Table extends keyof ReleasedTables, Column extends keyof ReleasedTables[Table]> = Pick<
  ReleasedTables[Table],
  Column
>;
type Person = 'firstName' | 'lastName' | 'email';

const tierNames: Record<string, string> = {
  webApp: 'Web application',
  network: 'Network',
  comprehensive: 'Comprehensive',
};

export function accountSearchText(account: Row<'users', Person | 'username'>): string {
  return searchText(account.firstName, account.lastName, account.username, account.email);
}

export function orderSearchText({ number, title, tier }: Row<'orders', 'number' | 'title' | 'tier'>): string {
  return searchText(`ORD-${number}`, title || (tierNames[tier] ?? tier));
}

export function enquirySearchText(enquiry: Row<'enquiries', Person | 'phone' | 'company' | 'message'>): string {
  const { firstName, lastName, email, phone, company, message } = enquiry;
  return searchText(firstName, lastName, email, phone, company, message);
}
