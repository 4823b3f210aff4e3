import type { Database } from '../database/open-database.ts';
import type { Settings } from '../settings/settings.ts';
import type { Clock } from '../time/clock.ts';
import { createAltcha } from './altcha.ts';
import type { BotCheck } from './bot-check.ts';
import { createRecaptcha } from './recaptcha.ts';

export function chooseBotCheck(
  settings: Settings,
  dependencies: { database: Database; clock: Clock; appSecret: string },
): BotCheck {
  if (settings.recaptcha) {
    const hostname = settings.publicUrl && new URL(settings.publicUrl).hostname;
    return createRecaptcha({ ...settings.recaptcha, hostname, timeoutMs: 5000 });
  }

  // Over plain http a browser has no WebCrypto, and solves several times more slowly in JavaScript.
  return createAltcha({ ...dependencies, cost: settings.isHttps ? 5000 : 1000, derivations: 500 });
}
