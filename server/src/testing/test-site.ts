import { publicSiteSettings } from '../platform/settings/settings.ts';
import { publishAtStart } from '../site/releases/publish-at-start.ts';
import { serveSite } from '../site/serving/serve-site.ts';
import { createTestApp, type TestAppOptions } from './test-app.ts';
import { createTestFolder } from './test-database.ts';
import { routeTo, writeRemote, writeShell } from './test-packages.ts';

/** The app with its pages, and a folder of two tiny built packages that are not published yet. */
export async function createTestSite(options?: TestAppOptions) {
  const testApp = await createTestApp(options);
  const { app, settings, database, files, clock } = testApp;
  const site = serveSite(app, { settings, database, files, clock });

  const packagesDir = await createTestFolder();
  await writeShell(packagesDir);
  const home = await writeRemote(packagesDir, { paths: ['/', '/about'] });

  async function publish(changes: { name?: string } = {}) {
    const published = await publishAtStart(
      { database, files, clock },
      packagesDir,
      {
        ...publicSiteSettings(settings),
        ...changes,
      },
      settings.site.redirects,
    );
    site.show(published.release);
    return published;
  }

  return { ...testApp, storage: { database, files, clock }, packagesDir, home, publish };
}

/** Makes a release with these pages live, for a test of what links to them. */
export async function publishPages(site: Awaited<ReturnType<typeof createTestApp>>, paths: string[]): Promise<void> {
  const packagesDir = await createTestFolder();
  await writeShell(packagesDir);
  await writeRemote(packagesDir, { paths: [], routes: ['/', ...paths].map((path) => routeTo(path)) } as object);
  await publishAtStart(site, packagesDir, publicSiteSettings(site.settings));
}
