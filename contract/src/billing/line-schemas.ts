import * as z from 'zod/mini';
import { longText, missingOrInvalid, required } from '../http/text-fields.ts';
import { lineCents, maxLines, maxSumCents, sumsOf, thousandths } from './billing-rules.ts';

const hasThreeDecimals = (value: number) => thousandths(value) / 1000 === value;

function cents(min: number, max: number) {
  const isAllowed = (value: number) => Number.isInteger(value) && value >= min && value <= max;
  return z.number({ error: missingOrInvalid }).check(z.refine(isAllowed, { error: 'invalidAmount', abort: true }));
}

/** Of a payment, a refund or a credit, with its tax. */
export const amountCents = cents(1, 2 * maxSumCents);

export const taxPercent = z
  .number({ error: missingOrInvalid })
  .check(z.refine((percent) => percent >= 0 && percent <= 100 && hasThreeDecimals(percent), 'invalidPercent'));

/** A date of the agency's calendar. */
export const day = z.iso.date({ error: ({ input }) => (input ? 'invalidDay' : 'required') });

export const newLine = z.object({
  description: longText(2000).check(required),
  quantity: z.number({ error: missingOrInvalid }).check(
    z.refine((quantity) => quantity > 0 && quantity <= 1_000_000 && hasThreeDecimals(quantity), {
      error: 'invalidQuantity',
      abort: true,
    }),
  ),
  /** Below zero for a discount. */
  unitCents: cents(-maxSumCents, maxSumCents),
});
export type NewLine = z.infer<typeof newLine>;

function isBillable(lines: NewLine[]): boolean {
  const { subtotalCents } = sumsOf(lines, 0);
  const amounts = [subtotalCents, ...lines.map(lineCents)];
  return subtotalCents > 0 && amounts.every((amount) => Math.abs(amount) <= maxSumCents);
}

export const newLines = z
  .array(newLine, { error: missingOrInvalid })
  .check(z.minLength(1, 'required'), z.maxLength(maxLines, 'tooManyLines'), z.refine(isBillable, 'invalidSum'));

/** What an offer and an invoice both state. */
export const pricedLines = {
  lines: z.array(z.object({ description: z.string(), quantity: z.number(), unitCents: z.int(), amountCents: z.int() })),
  subtotalCents: z.int(),
  taxPercent: z.number(),
  taxCents: z.int(),
  totalCents: z.int(),
};
