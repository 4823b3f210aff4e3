import type { FastifyBaseLogger } from 'fastify';
import type Stripe from 'stripe';
import type { Dependencies } from '../../../platform/dependencies.ts';
import { ApiError } from '../../../platform/http/api-error.ts';
import type { Settings, StripeSettings } from '../../../platform/settings/settings.ts';

// A founder's payment waits for the end of an open checkout, and the jobs try again anyway.
const patience = { timeout: 8000, maxNetworkRetries: 0 };

/** The SDK is large, so only an installation with keys ever loads it. */
async function openStripe({ secretKey, origin }: StripeSettings): Promise<Stripe> {
  const { default: StripeClient } = await import('stripe');
  const { hostname: host, port, protocol } = new URL(origin);
  const isHttp = protocol === 'http:';
  const address = { host, port: port || (isHttp ? 80 : 443), protocol: isHttp ? 'http' : 'https' } as const;
  return new StripeClient(secretKey, { ...address, ...patience, telemetry: false });
}

/** What talking to Stripe takes. Never do it inside a transaction. */
export interface StripeLink {
  stripe: Stripe;
  dependencies: Dependencies;
  log: FastifyBaseLogger;
}

export function requireStripe({ stripe }: Settings): StripeSettings {
  if (!stripe) throw new ApiError(409, 'onlinePaymentOff', 'This site takes no online payments.');
  return stripe;
}

export async function linkToStripe(dependencies: Dependencies, log: FastifyBaseLogger): Promise<StripeLink> {
  return { stripe: await openStripe(requireStripe(dependencies.settings)), dependencies, log };
}

export function isStripeError({ stripe }: StripeLink, error: unknown): error is Stripe.errors.StripeError {
  return error instanceof stripe.errors.StripeError;
}

/** For a caller who waits. Stripe's own words go only to the log. */
export async function askingStripe<Answer>(link: StripeLink, work: () => Promise<Answer>): Promise<Answer> {
  try {
    return await work();
  } catch (error) {
    if (!isStripeError(link, error)) throw error;
    throw new ApiError(503, 'stripeUnavailable', 'Stripe cannot be used at the moment. Please try again.').because(
      error,
    );
  }
}

/** Stripe gives a related object as its id, unless it is expanded. */
export function stripeIdOf(related: string | { id: string } | null): string | undefined {
  return typeof related === 'string' ? related : related?.id;
}
