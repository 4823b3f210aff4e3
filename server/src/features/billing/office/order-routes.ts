import { confirmation, invoice, orderBilling } from '@brace/contract';
import * as z from 'zod';
import { once } from '../../../identity/writes/callers.ts';
import { writer } from '../../../identity/writes/write.ts';
import type { Routes } from '../../../platform/feature.ts';
import { ApiError } from '../../../platform/http/api-error.ts';
import { idempotencyHeaders } from '../../../platform/records/idempotency.ts';
import { momentOf } from '../../../platform/records/moment.ts';
import { anyOrder, lockOrder, orderParams } from '../../orders/index.ts';
import { printingWriter } from '../documents/printing-writer.ts';
import { draftBalance, readOrderBilling, updateBalanceDraft } from '../order-billing/balance.ts';
import { confirmWithDeposit, draftDepositAgain } from '../order-billing/deposit.ts';
import { readForOffice } from './office-invoices.ts';

const params = orderParams;
const headers = idempotencyHeaders;
const response = { 200: orderBilling };

const schemas = {
  read: { summary: "Tell where an order's billing stands", params, response },
  confirm: {
    summary: 'Confirm a catalogue order, which issues its deposit invoice',
    params,
    headers,
    body: z.nullish(confirmation),
    response,
  },
  deposit: {
    summary: "Draft an order's deposit invoice again, after the first was credited or discarded",
    params,
    headers,
    response: { 200: invoice },
  },
  balance: { summary: "Draft an order's balance invoice by hand", params, headers, response: { 200: invoice } },
};

export const orderBillingRoutes: Routes = async (app, dependencies) => {
  const { database } = dependencies;
  const write = writer(dependencies);
  const writeAndPrint = printingWriter(dependencies);
  const read = async (orderNumber: string) =>
    readOrderBilling(database, await anyOrder(database, orderNumber), momentOf(dependencies));

  app.get('/api/staff/orders/:orderNumber/billing', { schema: schemas.read }, ({ params }) => read(params.orderNumber));

  app.post('/api/staff/orders/:orderNumber/confirm', { schema: schemas.confirm }, async (request) => {
    const { orderNumber } = request.params;
    await writeAndPrint(once(request), (transaction, act) =>
      confirmWithDeposit(transaction, orderNumber, request.body ?? {}, act),
    );
    return read(orderNumber);
  });

  app.post('/api/staff/orders/:orderNumber/deposit', { schema: schemas.deposit }, async (request) => {
    const { id } = await write(once(request), async (transaction, act) => {
      const order = await lockOrder(transaction, request.params.orderNumber, act.now);
      const draft = await draftDepositAgain(transaction, order, act);
      await updateBalanceDraft(transaction, draft, act);
      return { id: draft.id };
    });
    return readForOffice(dependencies, id);
  });

  app.post('/api/staff/orders/:orderNumber/balance', { schema: schemas.balance }, async (request) => {
    const { id } = await write(once(request), async (transaction, act) => {
      const draft = await draftBalance(
        transaction,
        await lockOrder(transaction, request.params.orderNumber, act.now),
        act,
      );
      if (!draft) throw new ApiError(409, 'nothingToBill', 'This order has no balance that is still to be billed.');
      return { id: draft.id };
    });
    return readForOffice(dependencies, id);
  });
};
