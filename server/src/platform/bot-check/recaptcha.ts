import * as z from 'zod';
import { ApiError } from '../http/api-error.ts';
import { type BotCheck, botCheckFailed } from './bot-check.ts';

// From 0, a bot, to 1, a person. This is the threshold that Google suggests.
const minimumScore = 0.5;

const verdict = z.object({
  success: z.boolean(),
  score: z.number().default(0),
  action: z.string().optional(),
  hostname: z.string().optional(),
  'error-codes': z.array(z.string()).default([]),
});

interface RecaptchaOptions {
  origin: string;
  secretKey: string;
  timeoutMs: number;
  /** Where tokens must have been made. Without it, that is left to the key's list of domains. */
  hostname?: string;
}

/** reCAPTCHA v3. The provider itself refuses a token that is used or older than two minutes. */
export function createRecaptcha(options: RecaptchaOptions): BotCheck {
  return {
    async verify(token, expectedAction) {
      const { success, action, score, hostname } = await askProvider(options, token).catch((cause) => {
        throw providerUnavailable().because(cause);
      });
      const isFromElsewhere = options.hostname !== undefined && hostname !== options.hostname;
      if (!success || action !== expectedAction || score < minimumScore || isFromElsewhere) throw botCheckFailed();
    },
  };
}

function providerUnavailable(): ApiError {
  return new ApiError(503, 'botCheckUnavailable', 'The bot check is unavailable. Please try again.');
}

async function askProvider({ origin, secretKey, timeoutMs }: RecaptchaOptions, token: string) {
  const response = await fetch(`${origin}/recaptcha/api/siteverify`, {
    method: 'POST',
    body: new URLSearchParams({ secret: secretKey, response: token }),
    redirect: 'error',
    signal: AbortSignal.timeout(timeoutMs),
  });
  if (!response.ok) throw new Error(`reCAPTCHA answered ${response.status}`);

  const answer = verdict.parse(await response.json());
  // This fault is ours: it must reach the log, and not tell every visitor that they look like a bot.
  if (answer['error-codes'].includes('invalid-input-secret')) throw new Error('reCAPTCHA refuses RECAPTCHA_SECRET_KEY');
  return answer;
}
