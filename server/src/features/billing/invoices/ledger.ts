import type { Invoice, Transfer } from '@brace/contract';
import { lateFeePercent, percentOf } from '@brace/contract';
import { addDays, addMonths } from '../../../platform/time/calendar-days.ts';
import { totalOf } from '../records/priced-lines.ts';

// What is owed on an invoice follows from its records alone, so no downtime or second instance can count a fee twice.

type Movement = Pick<Transfer, 'kind' | 'state' | 'amountCents' | 'paidOn'>;

export interface Ledger {
  totalCents: number;
  /** Null where no late fee applies: on a draft, and on a deposit. */
  feesCountFrom: string | null;
  feesEndOn: string | null;
  transfers: Movement[];
  credits: { amountCents: number; issuedOn: string }[];
  /** Oldest first. */
  waivers: { amountCents: number; waivedOn: string }[];
}

type LateFee = Invoice['lateFees'][number];

/** What it adds to the paid sum. A refund under way counts, so that the same money cannot be sent back twice. */
export function countedCents({ kind, state, amountCents }: Omit<Movement, 'paidOn'>): number {
  if (kind === 'payment') return state === 'done' ? amountCents : 0;
  return state === 'done' || state === 'pending' ? -amountCents : 0;
}

function paidCentsOf(transfers: Movement[]): number {
  return transfers.reduce((sum, transfer) => sum + countedCents(transfer), 0);
}

/** Payments go to the invoice first, and fees bear no fees. Nor does money that the agency has sent back. */
function unpaidAtEndOf(day: string, { totalCents, transfers, credits }: Ledger): number {
  const credited = totalOf(credits.filter(({ issuedOn }) => issuedOn <= day));
  const paid = paidCentsOf(transfers.filter(({ kind, paidOn }) => kind === 'payment' && paidOn <= day));
  return Math.max(0, totalCents - credited - paid);
}

/** Each fee so far, and then the next one as things stand. */
function feesUpToNext(ledger: Ledger, today: string): LateFee[] {
  const { feesCountFrom, feesEndOn, credits, totalCents } = ledger;
  // An invoice that is credited in full was never owed, and so was never late.
  if (!feesCountFrom || totalOf(credits) === totalCents) return [];

  const fees: LateFee[] = [];
  for (let month = 1, chargedOn = ''; chargedOn <= today; month += 1) {
    const lastDay = addMonths(feesCountFrom, month);
    chargedOn = addDays(lastDay, 1);
    fees.push({ chargedOn, amountCents: percentOf(unpaidAtEndOf(lastDay, ledger), lateFeePercent) });
  }
  return fees.filter(({ chargedOn, amountCents }) => amountCents > 0 && (!feesEndOn || chargedOn <= feesEndOn));
}

/** A payment that is recorded late can shrink the fees that a waiver was for. What is left of it waives no later fee. */
function waivedCentsOf(fees: LateFee[], waivers: Ledger['waivers']): number {
  let waived = 0;
  for (const { amountCents, waivedOn } of waivers) {
    waived = Math.min(waived + amountCents, totalOf(fees.filter(({ chargedOn }) => chargedOn <= waivedOn)));
  }
  return waived;
}

export function standingOf(ledger: Ledger, today: string) {
  const { totalCents, transfers, credits, waivers } = ledger;
  const fees = feesUpToNext(ledger, today);
  const lateFees = fees.filter(({ chargedOn }) => chargedOn <= today);
  const waivedCents = waivedCentsOf(lateFees, waivers);
  const lateFeeCents = totalOf(lateFees) - waivedCents;
  const paidCents = paidCentsOf(transfers);
  const creditedCents = totalOf(credits);

  return {
    paidCents,
    creditedCents,
    lateFees,
    nextLateFee: fees.find(({ chargedOn }) => chargedOn > today) ?? null,
    lateFeeCents,
    waivedCents,
    balanceCents: totalCents + lateFeeCents - creditedCents - paidCents,
    pendingCents: totalOf(transfers.filter(({ kind, state }) => kind === 'payment' && state === 'pending')),
  };
}
