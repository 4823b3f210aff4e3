import { deployClient } from '../operations/release-command/deploy-client.ts';
import { goLive } from '../operations/release-command/release-flow.ts';
import { createDeployToken } from '../site/deploy/deploy-tokens.ts';
import { readBuiltArtifact } from '../site/releases/artifact.ts';
import type { TestAppOptions } from './test-app.ts';
import { writeRemote } from './test-packages.ts';
import { createTestSite } from './test-site.ts';

type Remote = NonNullable<Parameters<typeof writeRemote>[1]>;
type Candidate = Parameters<typeof goLive>[1];

export const saying = (text: string, changes = {}) => ({ code: `module.exports = '${text}'`, ...changes });
export const shop = { name: 'mf-shop', paths: ['/shop'] };

/** A live site of the shell and mf-home, and a founder with a token for each of the named packages. */
export async function deployableSite(names = ['shell', 'mf-home', 'mf-shop'], options?: TestAppOptions) {
  const site = await createTestSite(options);
  await site.publish({ name: 'Agency' });
  const origin = await site.app.listen({ host: '127.0.0.1', port: 0 });
  const tokens = await Promise.all(
    names.map((packageName) => createDeployToken(site.database, { packageName, label: packageName }, site.clock())),
  );
  const client = deployClient(origin, tokens.map(({ token }) => token).join());

  async function upload(name: string) {
    const artifact = await readBuiltArtifact(site.packagesDir, name);
    await client.upload(artifact);
    return { packages: { [name]: artifact.manifest.version }, commit: 'abc123' };
  }

  async function stage(remote: Remote) {
    const { entryUrl } = await writeRemote(site.packagesDir, remote);
    return { ...(await upload(remote.name ?? 'mf-home')), entryUrl };
  }

  function switchTo(candidate: Candidate, action: 'release' | 'promote' = 'release') {
    return goLive(client, candidate, action);
  }

  async function textOf(path: string, visitor = site.visitor()) {
    site.passTime(1000);
    const response = await visitor.get(path);
    return response.statusCode === 200 ? response.body.replace(' en Agency', '') : response.statusCode;
  }

  return {
    ...site,
    origin,
    tokens,
    client,
    upload,
    stage,
    switchTo,
    textOf,
    release: async (remote: Remote) => switchTo(await stage(remote)),
  };
}
