import type { FastifyInstance } from 'fastify';
import type { Database } from '../../platform/database/open-database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { hashToken } from '../../platform/text/secret-token.ts';
import { findDeployTokens } from './deploy-tokens.ts';

export interface Deployer {
  /** Absent for the `portal` program on the server's own machine, which may release anything. */
  permitted?: string[];
  /** What the history adds to the name that the caller gives. */
  via?: string;
}

declare module 'fastify' {
  interface FastifyRequest {
    /** Present only in a scope that `requireDeployToken` guards. */
    deployer: Deployer;
  }
}

/** Refuses every route of the scope without a token, before the body is read. Several are separated by commas. */
export function requireDeployToken(scope: FastifyInstance, database: Database, ownToken?: string): void {
  scope.decorateRequest('deployer');

  scope.addHook('onRequest', async (request) => {
    const given = (request.headers.authorization ?? '').replace(/^Bearer /i, '');
    if (ownToken && hashToken(given) === hashToken(ownToken)) {
      request.deployer = {};
      return;
    }
    const offered = new Set(given.split(',').map((token) => token.trim()));
    const tokens = await findDeployTokens(database, [...offered]);
    // Passing over a bad one would let `--changed` skip its package and still succeed.
    if (tokens.length < offered.size) {
      const good = tokens.map(({ packageName }) => packageName).join(', ');
      throw new ApiError(
        401,
        'invalidToken',
        `A deploy token is unknown or revoked.${good && ` Those for ${good} are good.`}`,
      );
    }
    request.deployer = {
      permitted: tokens.map(({ packageName }) => packageName),
      via: `token ${tokens.map(({ id, label }) => label || id).join(', ')}`,
    };
  });
}

export function checkPermitted({ permitted }: Deployer, names: string[]): void {
  const foreign = permitted && names.find((name) => !permitted.includes(name));
  if (foreign)
    throw new ApiError(403, 'forbidden', `The deploy token is for ${permitted.join(', ')}, not for ${foreign}.`);
}

export function actorOf({ via }: Deployer, name: string): string {
  return via ? `${name} (${via})`.trim() : name;
}
