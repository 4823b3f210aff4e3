// The journeys are in the words of each release's screens, so they use none of the helpers that follow today's.
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { dataFixtures } from '../../server/src/testing/data-fixtures.ts';
import { builtVersions } from '../support/checkout.ts';
import { test as base, expect } from '../support/fixtures.ts';
import { rootDir, startPortal } from '../support/portal.ts';
import { readReleasedPackages, unpackReleasedSite } from './data-fixture/released-site.ts';
import { serveClientAndFounder as journeysOf010 } from './released-packages/journeys-0.1.0.ts';
import { serveClientAndFounder as journeysOf020 } from './released-packages/journeys-0.2.0.ts';

/** Its manifest. */
async function releasedShell(fixture) {
  const packages = await readReleasedPackages(fixture, base.info().outputDir);
  return packages.find(({ manifest }) => manifest.kind === 'shell').manifest;
}

for (const fixture of dataFixtures()) {
  base(`the shell provides every shared export that release ${fixture.version} provided`, async () => {
    const { provides: released } = await releasedShell(fixture);
    const { provides } = JSON.parse(await readFile(join(rootDir, 'dist/packages/shell/manifest.json'), 'utf8'));
    const exportsIn = (modules) =>
      Object.keys(modules).flatMap((from) => modules[from].map((name) => `${from} ${name}`));

    expect(exportsIn(released)).toContain('@brace/shared-ui/runtime Link');
    expect(exportsIn(released).filter((name) => !exportsIn(provides).includes(name))).toEqual([]);
  });
}

const test = base.extend({
  release: [undefined, { option: true }],

  portal: async ({ release }, use) => {
    const folder = await mkdtemp(join(tmpdir(), 'portal-released-'));
    const { dataDir, packages } = await unpackReleasedSite(release, folder);
    const portal = await startPortal({ env: { DATA_DIR: dataDir } });
    await use({ ...portal, packages });
    await portal.stop();
    await rm(folder, { recursive: true });
  },
});

/** Each release with a fixture needs its own. */
const journeys = { '0.1.0': journeysOf010, '0.2.0': journeysOf020 };

for (const release of dataFixtures()) {
  test.describe(`release ${release.version}`, () => {
    test.use({ release });

    test("its packages stay live on today's server, and serve a client and a founder", async ({
      page,
      secondPage,
      portal,
    }) => {
      const home = await (await page.request.get('/')).text();
      for (const version of Object.values(portal.packages)) expect(home).toContain(version);
      expect(portal.output()).not.toContain('last good release');

      await journeys[release.version](page, secondPage);
    });

    test.describe(() => {
      test.beforeAll(async () => {
        const { version } = await releasedShell(release);
        test.skip(version === builtVersions(rootDir).shell, "Its shell is today's, so the test above has shown this");
      });

      test("its remotes pass the gate with today's shell, and do the same on it", async ({
        page,
        secondPage,
        portal,
      }) => {
        await portal.command('release', 'shell');

        const home = await (await page.request.get('/')).text();
        for (const version of Object.values({ ...portal.packages, shell: builtVersions(rootDir).shell }))
          expect(home).toContain(version);

        await journeys[release.version](page, secondPage);
      });
    });
  });
}
