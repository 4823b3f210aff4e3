import { expect, it } from 'vitest';
import { deployClient } from '../../operations/release-command/deploy-client.ts';
import { createTestSite } from '../../testing/test-site.ts';
import { readBuiltArtifact } from '../releases/artifact.ts';
import { createDeployToken } from './deploy-tokens.ts';

it('refuses an artifact with a file name that is too long for the disk', async () => {
  const site = await createTestSite();
  await site.publish();
  const { token } = await createDeployToken(site.database, { packageName: 'mf-home', label: '' }, site.clock());
  const client = deployClient(await site.app.listen({ host: '127.0.0.1', port: 0 }), token);
  const artifact = await readBuiltArtifact(site.packagesDir, 'mf-home');
  const { manifest, browserFiles } = artifact;
  const name = `${'a'.repeat(300)}.js`;

  manifest.version = '0123456789abcdef';
  manifest.files[name] = manifest.files[manifest.entry];
  browserFiles.set(name, browserFiles.get(manifest.entry));

  await expect(client.upload(artifact)).rejects.toMatchObject({ status: 400, code: 'invalidInput' });
});
