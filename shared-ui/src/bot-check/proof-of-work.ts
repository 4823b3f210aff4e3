import type { BotCheckAction } from '@brace/contract';
import { solveChallenge } from 'altcha-lib';
import { read } from '../data/read.ts';

/** Web Crypto derives keys off the main thread, but exists only on https and localhost. */
function loadKeyDerivation() {
  if (crypto.subtle) return import(/* webpackMode: "eager" */ 'altcha-lib/algorithms/web/pbkdf2');
  return import(/* webpackChunkName: "plain-http-pbkdf2" */ './plain-http-pbkdf2.ts');
}

export async function proveWork(action: BotCheckAction): Promise<string> {
  const [challenge, { deriveKey }] = await Promise.all([
    read('/api/bot-check/challenge', { query: { action } }),
    loadKeyDerivation(),
  ]);
  const solution = await solveChallenge({ challenge, deriveKey });
  if (!solution) throw new Error('The bot check took too long.');
  return btoa(JSON.stringify({ challenge, solution }));
}
