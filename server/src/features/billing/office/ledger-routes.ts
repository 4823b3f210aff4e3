import { newCredit, newPayment, newRefund, newWaiver } from '@brace/contract';
import * as z from 'zod';
import { once } from '../../../identity/writes/callers.ts';
import { writer } from '../../../identity/writes/write.ts';
import type { Routes } from '../../../platform/feature.ts';
import { printingWriter } from '../documents/printing-writer.ts';
import { creditInvoice, waiveFees } from '../invoices/reductions.ts';
import { recordPayment, recordRefund, reverseTransfer } from '../invoices/transfers.ts';
import { updateBalanceDraft } from '../order-billing/balance.ts';
import { refundThroughStripe, reserveRefund } from '../stripe/refunds.ts';
import { linkToStripe } from '../stripe/stripe-client.ts';
import { invoiceCall, lockSeenInvoice, readForOffice } from './office-invoices.ts';

const schemas = {
  pay: { ...invoiceCall, summary: 'Record a payment', body: newPayment },
  refund: {
    ...invoiceCall,
    summary: 'Record a refund, or have Stripe make one',
    description: 'With `paymentId`, Stripe sends the money back to where that payment came from.',
    body: newRefund,
  },
  reverse: { ...invoiceCall, summary: 'Reverse a payment or a refund that was recorded by mistake' },
  credit: { ...invoiceCall, summary: 'Issue a credit note for all or a part of an invoice', body: newCredit },
  waive: {
    ...invoiceCall,
    summary: 'Waive the unpaid late fees, and if wanted all further ones',
    body: z.nullish(newWaiver),
  },
};

export const ledgerRoutes: Routes = async (app, dependencies) => {
  const write = writer(dependencies);
  const writeAndPrint = printingWriter(dependencies);

  app.post('/api/staff/invoices/:id/payments', { schema: schemas.pay }, async (request) => {
    await write(once(request), async (transaction, act) => {
      await recordPayment(transaction, await lockSeenInvoice(transaction, request, act), request.body, act);
    });
    return readForOffice(dependencies, request.params.id);
  });

  app.post('/api/staff/invoices/:id/refunds', { schema: schemas.refund }, async (request) => {
    if (request.body.paymentId) {
      await refundThroughStripe(
        await linkToStripe(dependencies, request.log),
        once(request),
        async (transaction, act) =>
          reserveRefund(transaction, await lockSeenInvoice(transaction, request, act), request.body, act),
      );
    } else {
      await write(once(request), async (transaction, act) => {
        await recordRefund(transaction, await lockSeenInvoice(transaction, request, act), request.body, act);
      });
    }
    return readForOffice(dependencies, request.params.id);
  });

  app.post('/api/staff/transfers/:id/reverse', { schema: schemas.reverse }, async (request) => {
    const { id } = await write(once(request), async (transaction, act) => ({
      id: (await reverseTransfer(transaction, request.params.id, act)).id,
    }));
    return readForOffice(dependencies, id);
  });

  app.post('/api/staff/invoices/:id/credits', { schema: schemas.credit }, async (request) => {
    await writeAndPrint(once(request), async (transaction, act) => {
      const locked = await lockSeenInvoice(transaction, request, act);
      await creditInvoice(transaction, locked, request.body, act);
      await updateBalanceDraft(transaction, locked, act);
    });
    return readForOffice(dependencies, request.params.id);
  });

  app.post('/api/staff/invoices/:id/waive', { schema: schemas.waive }, async (request) => {
    const stopsFurtherFees = request.body?.stopsFurtherFees ?? false;
    await write(once(request), async (transaction, act) =>
      waiveFees(transaction, await lockSeenInvoice(transaction, request, act), stopsFurtherFees, act),
    );
    return readForOffice(dependencies, request.params.id);
  });
};
