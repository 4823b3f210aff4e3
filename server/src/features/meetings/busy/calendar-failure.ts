import type { CalendarFailureReason } from '@brace/contract';

/** It keeps no cause, since the errors of `fetch` quote the address, and those of a parser the calendar's lines. */
export class CalendarFailure extends Error {
  constructor(
    readonly reason: CalendarFailureReason,
    readonly httpStatus: number | null = null,
  ) {
    super(reason);
  }
}
