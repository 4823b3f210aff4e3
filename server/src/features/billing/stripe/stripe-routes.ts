import { checkout } from '@brace/contract';
import * as z from 'zod';
import { signedIn } from '../../../identity/writes/callers.ts';
import { writer } from '../../../identity/writes/write.ts';
import type { Routes } from '../../../platform/feature.ts';
import { ApiError } from '../../../platform/http/api-error.ts';
import { success, successResponse } from '../../../platform/http/common-schemas.ts';
import { numberParams } from '../invoices/client-routes.ts';
import { issuedTo, readInvoice } from '../invoices/read-invoices.ts';
import { startCheckout } from './checkouts.ts';
import type { StripeLink } from './stripe-client.ts';
import { askingStripe, linkToStripe, requireStripe } from './stripe-client.ts';
import { takeEvent } from './stripe-events.ts';

const schemas = {
  checkout: {
    summary: "Get the address of Stripe's page for paying what is owed on an invoice",
    params: numberParams,
    response: { 200: checkout },
  },
  webhook: {
    summary: 'Take an event from Stripe, which must bear its signature',
    headers: z.looseObject({ 'stripe-signature': z.string().optional() }),
    response: successResponse,
  },
};

export const checkoutRoutes: Routes = async (app, dependencies) => {
  const write = writer(dependencies);

  app.post('/api/invoices/:number/checkout', { schema: schemas.checkout }, async (request) => {
    const caller = signedIn(request);
    const { id } = await write(caller, (transaction, act) =>
      readInvoice(transaction, request.params.number, act, issuedTo(transaction, act.actor.companyId)),
    );

    const link = await linkToStripe(dependencies, request.log);
    return { url: await askingStripe(link, () => startCheckout(link, caller, id, request.user.language)) };
  });
};

export const webhookRoutes: Routes = async (app, dependencies) => {
  const { settings, clock } = dependencies;
  // The signature is over the body as it was sent.
  app.addContentTypeParser('application/json', { parseAs: 'string' }, (_request, body, done) => done(null, body));

  function verifiedEvent({ stripe }: StripeLink, body: unknown, signature = '') {
    const { webhookSecret } = requireStripe(settings);
    try {
      return stripe.webhooks.constructEvent(
        String(body),
        signature,
        webhookSecret,
        undefined,
        undefined,
        clock().getTime(),
      );
    } catch {
      throw new ApiError(
        400,
        'invalidSignature',
        "This is not signed with the webhook's secret, or is more than five minutes old.",
      );
    }
  }

  // Any answer but a success makes Stripe send the event again.
  app.post('/api/stripe/webhook', { schema: schemas.webhook }, async ({ body, headers, log }) => {
    const link = await linkToStripe(dependencies, log);
    const event = verifiedEvent(link, body, headers['stripe-signature']);
    await askingStripe(link, () => takeEvent(link, event));
    return success;
  });
};
