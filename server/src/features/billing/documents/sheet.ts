import type { Language } from '@brace/contract';

interface Entry {
  label: string;
  value: string;
}

interface Address {
  label: string;
  name: string;
  lines: string[];
}

interface Section {
  heading: string;
  /** It may span lines. */
  text: string;
}

/** All that an offer, an invoice or a credit note prints, as finished text in its language. */
export interface Sheet {
  language: Language;
  /** Such as "Invoice". */
  title: string;
  /** "Draft" for one that has none. */
  number: string;
  issuer: Address;
  recipient: Address;
  /** Its days, and the order or invoice that it belongs to. */
  facts: Entry[];
  /** What it is for. */
  subject: string;
  /** Above the lines, such as an offer's scope. */
  preface: Section[];
  headings: Record<'description' | 'quantity' | 'unit' | 'amount', string>;
  lines: Sheet['headings'][];
  /** Above the total. */
  sums: Entry[];
  total: Entry;
  /** Below the total: a note, how to pay, the terms. */
  sections: Section[];
  /** The agency's contacts, on every page. */
  footer: string;
}
