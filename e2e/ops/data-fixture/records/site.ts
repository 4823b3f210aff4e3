import { join } from 'node:path';
import { findingsPages } from '../../../../server/src/features/security/records/security-mails.ts';
import { queueAlert } from '../../../../server/src/platform/alerts/alerts.ts';
import { publicSiteSettings } from '../../../../server/src/platform/settings/settings.ts';
import { createDeployToken } from '../../../../server/src/site/deploy/deploy-tokens.ts';
import { readLive } from '../../../../server/src/site/releases/live-pointer.ts';
import { createPreview } from '../../../../server/src/site/releases/previews.ts';
import { publishAtStart } from '../../../../server/src/site/releases/publish-at-start.ts';
import { routeTo, writeRemote, writeShell } from '../../../../server/src/testing/test-packages.ts';

// The server asks whether these are live before it links to them.
const linkedPages = [
  ...[
    '/confirm-email',
    '/join',
    '/offer',
    '/letter',
    '/dashboard/invoices',
    '/office/invoices/:id',
    '/office/offers/:id',
  ],
  ...Object.values(findingsPages),
];

/** Tiny packages stand in for the real ones, which weigh megabytes. */
export async function publish({ site, dependencies }, folder) {
  const packagesDir = join(folder, 'packages');
  await writeShell(packagesDir);
  const routes = [routeTo('/', { prerender: true, indexed: true }), ...linkedPages.map((path) => routeTo(path))];
  await writeRemote(packagesDir, { routes });
  const { release } = await publishAtStart(dependencies, packagesDir, publicSiteSettings(dependencies.settings));
  site.show(release);
}

/** What releasing and running the site leave behind. */
export async function addOperations(agency, { owner }) {
  const { database, clock } = agency;
  const { packages } = await readLive(database);
  await createPreview(agency, { packages, actor: '', commit: '', isListed: true });
  await createDeployToken(database, { packageName: 'mf-home', label: 'Лаптоп' }, clock());
  await database.insertInto('pendingUploads').values({ id: 'cut-short', notedAt: clock().toISOString() }).execute();

  for (const name of ['shell', 'mf-home']) {
    await owner.post('/api/browser-errors', { package: name, version: packages[name], path: '/', message: 'Грешка' });
  }
  const { id } = await database.selectFrom('packageFailures').select('id').executeTakeFirstOrThrow();
  await agency.office.post(`failures/${id}/dismiss`);
  await queueAlert(database, { alertUrl: 'https://chat.test' }, 'Not posted yet', clock());
}
