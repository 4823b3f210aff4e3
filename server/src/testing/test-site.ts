import { publicSiteSettings } from '../platform/settings/settings.ts';
import { publishAtStart } from '../site/releases/publish-at-start.ts';
import { serveSite } from '../site/serving/serve-site.ts';
import { createTestApp, type TestAppOptions } from './test-app.ts';
import { createTestFolder } from './test-database.ts';
import { writeRemote, writeShell } from './test-packages.ts';

/** The app with its pages, and a folder of two tiny built packages that are not published yet. */
export async function createTestSite(options?: TestAppOptions) {
  const testApp = await createTestApp(options);
  const { app, settings, database, files, clock } = testApp;
  const site = serveSite(app, { settings, database, files, clock });

  const packagesDir = await createTestFolder();
  await writeShell(packagesDir);
  const home = await writeRemote(packagesDir, { paths: ['/', '/about'] });

  async function publish(changes: { name?: string } = {}) {
    const published = await publishAtStart({ database, files, clock }, packagesDir, {
      ...publicSiteSettings(settings),
      ...changes,
    });
    site.show(published.release);
    return published;
  }

  return { ...testApp, storage: { database, files, clock }, packagesDir, home, publish };
}
