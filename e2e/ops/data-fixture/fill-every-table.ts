import assert from 'node:assert/strict';
import { join } from 'node:path';
import { fillDemo } from '../../../server/src/operations/demo/demo.ts';
import { queueAlert } from '../../../server/src/platform/alerts/alerts.ts';
import { publicSiteSettings } from '../../../server/src/platform/settings/settings.ts';
import { createDeployToken } from '../../../server/src/site/deploy/deploy-tokens.ts';
import { readLive } from '../../../server/src/site/releases/live-pointer.ts';
import { createPreview } from '../../../server/src/site/releases/previews.ts';
import { publishAtStart } from '../../../server/src/site/releases/publish-at-start.ts';
import { factorPath, linkApp } from '../../../server/src/testing/authenticator.ts';
import { priced } from '../../../server/src/testing/sample-requests.ts';
import { anasRequest, pdf, postForm } from '../../../server/src/testing/support-forms.ts';
import { writeRemote, writeShell } from '../../../server/src/testing/test-packages.ts';
import { ana, Visitor } from '../../../server/src/testing/visitor.ts';
import { demoFounder } from '../../support/accounts.ts';

const client = {
  firstName: 'Мария',
  lastName: 'Примерова',
  username: 'maria',
  email: 'maria@example.com',
  password: 'Парола-за-проба-1!',
  language: 'bg',
};

async function succeed(call) {
  const response = await call;
  assert.equal(response.statusCode, 200, response.body);
  return response.json();
}

/** Tiny packages stand in for the real ones, which weigh megabytes. */
async function publish({ site, dependencies }, folder) {
  const packagesDir = join(folder, 'packages');
  await writeShell(packagesDir);
  await writeRemote(packagesDir);
  const { release } = await publishAtStart(dependencies, packagesDir, publicSiteSettings(dependencies.settings));
  site.show(release);
  await createPreview(dependencies, { packages: release.packages, actor: '', commit: '', isListed: true });
  await createDeployToken(dependencies.database, { packageName: 'mf-home', label: 'Лаптоп' }, dependencies.clock());
}

/** The demo's records, and what they leave out. Gives each visitor and login, and the calls whose answers do not age. */
export async function fillEveryTable({ app, site, dependencies }, folder) {
  await fillDemo(dependencies);
  await publish({ site, dependencies }, folder);

  const logins = { client: { email: client.email, password: client.password }, founder: demoFounder };
  const visitors = { client: new Visitor(app), founder: new Visitor(app), twoStep: new Visitor(app) };
  await succeed(visitors.client.register(client));
  await succeed(visitors.client.logIn(logins.client));
  await succeed(visitors.founder.logIn(logins.founder));
  await succeed(visitors.client.enquire({ message: 'Трябва ни магазин до пролетта.' }));

  await succeed(visitors.twoStep.register());
  await succeed(visitors.twoStep.logIn());
  const { secret } = await linkApp(dependencies, visitors.twoStep);
  logins.twoStep = { email: ana.email, password: ana.password, totpSecret: secret };

  const order = { category: 'pentest', title: 'Онлайн магазин', ...priced('webApp') };
  const { orderNumber } = (await succeed(visitors.client.post('/orders', order, { 'idempotency-key': 'first' }))).data;
  const authorisation = { targets: 'shop.example.com', confirmed: true };
  await succeed(visitors.client.post(`/api/orders/${orderNumber}/authorisation`, authorisation));

  const staffOrder = `/api/staff/orders/${orderNumber}`;
  await succeed(visitors.founder.patch(staffOrder, { status: 'inProgress' }));
  const report = { fields: { title: 'Първи резултати' }, files: [pdf('доклад.pdf')] };
  const update = await succeed(postForm(visitors.founder, `${staffOrder}/news`, report));

  const note = new File(['Кошницата се изпразва.\n'], 'бележка.txt');
  const question = { fields: { ...anasRequest, subject: 'Празна кошница' }, files: [note] };
  const request = await succeed(postForm(visitors.client, '/api/support-requests', question));

  const cutShort = { id: 'cut-short', notedAt: dependencies.clock().toISOString() };
  await dependencies.database.insertInto('pendingUploads').values(cutShort).execute();

  const version = (await readLive(dependencies.database)).packages['mf-home'];
  await succeed(
    visitors.client.post('/api/browser-errors', { package: 'mf-home', version, path: '/', message: 'Грешка' }),
  );
  await queueAlert(dependencies.database, { alertUrl: 'https://chat.test' }, 'Not posted yet', dependencies.clock());

  const downloads = [...update.attachments, ...request.attachments].map(({ url }) => url);
  const lists = ['orders', 'clients', 'enquiries', 'support-requests', 'audit'].map((list) => `/api/staff/${list}`);
  const paths = {
    client: ['/auth/me', '/orders', `/orders/${orderNumber}`, `/api/support-requests/${request.id}`, ...downloads],
    twoStep: [factorPath],
    founder: [...lists, `/api/staff/clients?search=${encodeURIComponent('мария')}`, '/api/staff/orders/ORD-1002'],
  };
  for (const list of ['/api/staff/enquiries', '/api/staff/support-requests']) {
    for (const { id } of await succeed(visitors.founder.get(list))) paths.founder.push(`${list}/${id}`);
  }
  return { visitors, logins, paths };
}
