export const paymentDays = 30;
export const lateFeePercent = 1.5;

export const maxLines = 500;
/** Before tax. With any tax, a total still fits PostgreSQL's integer. */
export const maxSumCents = 1_000_000_000;

export interface PricedLine {
  quantity: number;
  unitCents: number;
}

/** `cents × part ÷ whole`, rounded half up. A discount rounds as its charge does, so that the two cancel out. */
export function shareOf(cents: number, part: number, whole: number): number {
  // The product can pass what a float holds exactly.
  const doubled = (2n * BigInt(Math.abs(cents)) * BigInt(part)) / BigInt(whole);
  const rounded = (doubled + 1n) / 2n;
  return Number(cents < 0 ? -rounded : rounded);
}

/** Quantities and percentages have up to three decimals. */
export function thousandths(value: number): number {
  return Math.round(value * 1000);
}

export function lineCents({ quantity, unitCents }: PricedLine): number {
  return shareOf(unitCents, thousandths(quantity), 1000);
}

export function percentOf(cents: number, percent: number): number {
  return shareOf(cents, thousandths(percent), 100_000);
}

/** Each line is rounded, and the tax once, on their sum. */
export function sumsOf(lines: PricedLine[], taxPercent: number) {
  const subtotalCents = lines.reduce((sum, line) => sum + lineCents(line), 0);
  const taxCents = percentOf(subtotalCents, taxPercent);
  return { subtotalCents, taxCents, totalCents: subtotalCents + taxCents };
}

/** A bank debit under way is not yet a payment, but nobody should be asked for the money again. */
export function isBeingDebited(invoice: { status: string; pendingCents: number; balanceCents: number }): boolean {
  return invoice.status === 'open' && invoice.pendingCents >= invoice.balanceCents;
}

/** The sums of the deposit invoice for a price before tax. The odd cent is the deposit's. */
export function depositSums(priceCents: number, taxPercent: number) {
  return sumsOf([{ quantity: 1, unitCents: shareOf(priceCents, 1, 2) }], taxPercent);
}
