import { solveChallenge } from 'altcha-lib';
import { deriveKey } from 'altcha-lib/algorithms/pbkdf2';
import { createAltcha } from '../../server/src/platform/bot-check/altcha.ts';

/** The secrets of running portals, by their origin. */
export const knownSecrets = new Map();

/**
 * The server's challenge takes a quarter of a second, and most tests need two before they begin. Whoever knows the
 * secret can sign an easy one instead. The forms in the browser always solve the server's.
 */
export async function botToken(request, action) {
  // Also where its challenge is not used, since only the answer tells which portal `request` talks to.
  const response = await request.get(`/api/bot-check/challenge?action=${action}`);
  const appSecret = knownSecrets.get(new URL(response.url()).origin);
  const challenge = appSecret ? await easyChallenge(appSecret, action) : await response.json();
  return btoa(JSON.stringify({ challenge, solution: await solveChallenge({ challenge, deriveKey }) }));
}

function easyChallenge(appSecret, action) {
  return createAltcha({ appSecret, clock: () => new Date(), cost: 1, derivations: 4 }).createChallenge(action);
}
