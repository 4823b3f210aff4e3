import { describe, expect, it } from 'vitest';
import { deployClient } from '../../operations/release-command/deploy-client.ts';
import { deployableSite } from '../../testing/deployable-site.ts';
import { revokeDeployToken } from './deploy-tokens.ts';

describe('a deploy token', () => {
  it('is good for its one package, is stored as a hash, and can be revoked', async () => {
    const site = await deployableSite(['mf-shop']);
    const [{ id, token }] = site.tokens;
    const { packages } = (await site.client.overview()).live;
    const refusal = 'The deploy token is for mf-shop, not for';

    await expect(site.upload('mf-home')).rejects.toThrow(refusal);
    await expect(site.switchTo({ packages, commit: '' })).rejects.toThrow(refusal);
    await expect(site.client.rollBack('mf-home', '')).rejects.toThrow(refusal);
    expect(JSON.stringify(await site.rows('deployTokens'))).not.toContain(token);

    await expect(deployClient(site.origin, `${token},mistyped`).overview()).rejects.toThrow(
      'Those for mf-shop are good',
    );
    await revokeDeployToken(site.database, id);
    await expect(site.client.overview()).rejects.toMatchObject({ status: 401 });
  });

  it('is asked for before an upload is read, and bounds it', async () => {
    const site = await deployableSite();
    const send = (token) =>
      site.app.inject({
        method: 'POST',
        url: '/api/deploy/artifacts',
        headers: { authorization: `Bearer ${token}` },
        payload: { nodeBundle: 'x'.repeat(33 * 1024 * 1024) },
      });

    expect([(await send('')).statusCode, (await send(site.tokens[0].token)).statusCode]).toEqual([401, 413]);
  });
});
