import { newToken } from '../../platform/text/secret-token.ts';
import { liveRelease } from '../../site/releases/change-site.ts';
import { type Assembly, openPortal } from '../portal/open-portal.ts';
import { withDatabase } from '../portal/with-database.ts';
import { type DeployClient, deployClient } from './deploy-client.ts';

export interface TargetOptions {
  to?: string;
  token?: string;
  demo?: boolean;
}

function remoteClient(to: string, token?: string): DeployClient {
  if (!URL.canParse(to) || !/^https?:/.test(to)) throw new Error('--to must be the http or https address of the site');
  if (!token) throw new Error('--to needs a token in DEPLOY_TOKEN. Make one on the server with "portal token create".');

  const { origin, protocol, hostname } = new URL(to);
  const isExposed = protocol === 'http:' && !['localhost', '127.0.0.1', '[::1]'].includes(hostname);
  if (isExposed) console.warn('Warning: over plain http, anybody on the way can read the token.');
  return deployClient(origin, token.trim());
}

/**
 * Without `--to`, the command serves the deploy API to itself on loopback, over the same data as the real server.
 * So both ways run the same code, and the real server need not be up.
 */
export async function withTarget(
  assembly: Assembly,
  options: TargetOptions,
  work: (client: DeployClient) => Promise<void>,
): Promise<void> {
  if (options.to) return work(remoteClient(options.to, options.token));

  return withDatabase(options, async (database, settings) => {
    const token = newToken();
    const { app, site, dependencies } = await openPortal(assembly, { ...settings, isHttps: false }, database, {
      ownDeployToken: token,
    });
    site.show(await liveRelease(dependencies));
    try {
      await work(deployClient(await app.listen({ host: '127.0.0.1', port: 0 }), token));
    } finally {
      app.server.closeAllConnections();
      await app.close();
    }
  });
}
