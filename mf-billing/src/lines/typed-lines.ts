import { type NewLine, newLine, sumsOf, taxPercent } from '@brace/contract';
import * as z from 'zod/mini';
import type { Amounts } from '../amounts/use-amounts.ts';

/** As it stands in the fields. A form holds the whole list as one JSON text, which its draft then keeps. */
export interface TypedLine {
  description: string;
  quantity: string;
  unitCents: string;
}

export const emptyLine: TypedLine = { description: '', quantity: '1', unitCents: '' };

export function linesAsTyped(lines: NewLine[], { numberAsTyped, centsAsTyped }: Amounts): string {
  const typed = lines.map(({ description, quantity, unitCents }) => ({
    description,
    quantity: numberAsTyped(quantity),
    unitCents: centsAsTyped(unitCents),
  }));
  return JSON.stringify(typed.length > 0 ? typed : [emptyLine]);
}

export function typedLinesIn(text: string): TypedLine[] {
  return JSON.parse(text);
}

/** A line that was added and never filled in is no mistake. */
export function isUnused({ description, unitCents }: TypedLine): boolean {
  return description.trim() === '' && unitCents.trim() === '';
}

export function readLine({ description, quantity, unitCents }: TypedLine, { readNumber, readCents }: Amounts) {
  return { description, quantity: readNumber(quantity), unitCents: readCents(unitCents) };
}

export function readLines(text: string, amounts: Amounts) {
  return typedLinesIn(text)
    .filter((line) => !isUnused(line))
    .map((line) => readLine(line, amounts));
}

/** Of what can be read so far. */
export function typedSums(text: string, typedTax: string, amounts: Amounts) {
  const priced = z.pick(newLine, { quantity: true, unitCents: true });
  const lines = readLines(text, amounts).flatMap((line) => priced.safeParse(line).data ?? []);
  const percent = taxPercent.safeParse(amounts.readPercent(typedTax)).data ?? 0;
  return { ...sumsOf(lines, percent), taxPercent: percent };
}
