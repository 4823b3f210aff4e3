import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { readBuiltArtifact } from '../../../server/src/site/releases/artifact.ts';
import { deployApi } from '../../support/api-client.ts';
import { rootDir } from '../../support/portal.ts';
import { open } from '../../support/screens.ts';
import { figureRow } from '../rows.ts';
import { withNewPage } from '../slow-phone.ts';

/** Puts another version of mf-orders live through the deploy API, and waits until the portal serves it. */
async function releaseOrders(portal) {
  const client = await deployApi(portal, 'mf-orders', '--demo');
  const artifact = await readBuiltArtifact(join(rootDir, 'dist/packages'), 'mf-orders');
  const version = randomBytes(8).toString('hex');

  await client.upload({ ...artifact, manifest: { ...artifact.manifest, version } });
  const { id } = await client.preview({ packages: { 'mf-orders': version }, isListed: false });
  const { releaseId } = await client.switchTo(id, 'release', 'benchmark');
  while ((await (await fetch(`${portal.url}/api/release`)).json()).id !== releaseId);
}

/** The kilobytes of bodies that a visit to home downloads, for the HTML and for all else. */
async function visit(page) {
  await page.goto('about:blank');
  await open(page, '/');
  return page.evaluate(() => {
    // Each answer counts 300 bytes for its headers, a 304 too.
    const bodies = (type) =>
      performance.getEntriesByType(type).reduce((sum, { transferSize }) => sum + Math.max(transferSize - 300, 0), 0);
    return { html: bodies('navigation') / 1000, files: bodies('resource') / 1000 };
  });
}

export function caching({ browser, portal }) {
  return withNewPage(browser, { baseURL: portal.url }, async (page) => {
    const first = await visit(page);
    const repeat = await visit(page);
    await releaseOrders(portal);
    const afterRelease = await visit(page);

    return [
      figureRow('Downloaded on a first visit to home', first.html + first.files, { unit: 'KB' }),
      figureRow('… on a repeat visit', repeat.html + repeat.files, { unit: 'KB', atMost: 0 }),
      figureRow('… after a release of mf-orders: the HTML, which names the release', afterRelease.html, { unit: 'KB' }),
      figureRow('… and all else', afterRelease.files, { unit: 'KB', atMost: 0 }),
    ];
  });
}
