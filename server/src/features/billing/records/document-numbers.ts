import * as z from 'zod';
import { numberSeries } from '../../../platform/records/number-series.ts';

/** An id or a number. Other text reads as one that nothing has. */
export const documentParams = z.object({ id: z.union([z.uuid(), z.string().regex(/^[a-z]+-\d+$/i)]).catch('') });

export const offerNumbers = numberSeries('OFF', 'offers');
export const invoiceNumbers = numberSeries('INV', 'invoices');
export const creditNoteNumbers = numberSeries('CN', 'creditNotes');
