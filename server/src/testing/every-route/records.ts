import { URI } from 'otpauth';
import { createDeployToken } from '../../site/deploy/deploy-tokens.ts';
import { readBuiltArtifact } from '../../site/releases/artifact.ts';
import { storeArtifact } from '../../site/releases/artifact-store.ts';
import { createPreview, findPreview, switchToPreview } from '../../site/releases/previews.ts';
import { factorPath, linkApp } from '../authenticator.ts';
import { takeQueuedMail } from '../queued-mail.ts';
import { priced, shopOrder } from '../sample-requests.ts';
import { askForSupport, pdf, postForm } from '../support-forms.ts';
import { writeRemote } from '../test-packages.ts';
import type { createTestSite } from '../test-site.ts';
import { ana, type Visitor } from '../visitor.ts';

type TestSite = Awaited<ReturnType<typeof createTestSite>>;

const json = async (call: ReturnType<Visitor['get']>) => (await call).json();

/** A running order with a board and an update, a pending one, and an earlier site of an invited client. */
export async function addOrders(client: Visitor, founder: Visitor) {
  const running = (await json(client.post('/orders', shopOrder))).data.orderNumber;
  const pending = (await json(client.post('/orders', { category: 'pentest', ...priced('webApp') }))).data.orderNumber;
  const { progress } = await json(founder.patch(`/api/staff/orders/${running}`, { status: 'inProgress' }));
  const report = { fields: { title: 'First draft' }, files: [pdf()] };
  const update = await json(postForm(founder, `/api/staff/orders/${running}/news`, report));

  const invitation = { firstName: 'Ida', lastName: 'Invited', email: 'ida@example.com', language: 'de' };
  const invited = await json(founder.post('/api/staff/clients', invitation));
  const earlier = await json(founder.post(`/api/staff/clients/${invited.id}/sites`, { title: 'Old site' }));

  const stepIds = progress.map(({ id }: { id: string }) => id);
  const ids = {
    orders: pending,
    steps: progress[0].id,
    news: update.id,
    'order-attachments': update.attachments[0].url.split('/').at(-1),
    clients: invited.id,
  };
  return { running, earlier: earlier.orderNumber, stepIds, ids };
}

/** An enquiry, a support request, a meeting and a guest's consultation, with a slot left free. */
export async function addConversations(site: TestSite, client: Visitor) {
  await client.enquire();
  const request = await json(askForSupport(client, { files: [pdf()] }));

  const [first, second, free] = await json(client.get('/api/meetings/slots?date=2027-03-03'));
  const wish = { timezone: 'UTC', type: 'support', mode: 'online', title: 'Kick-off' };
  const meeting = await json(client.post('/api/meetings', { ...wish, startTime: first.startTime }));
  const guest = { name: 'Gus', email: 'gus@example.com', recaptchaToken: await client.botToken('consultation') };
  await client.post('/api/consultations', { ...guest, timezone: 'UTC', startTime: second.startTime });

  const ids = {
    enquiries: (await site.database.selectFrom('enquiries').select('id').executeTakeFirstOrThrow()).id,
    'support-requests': request.id,
    'support-attachments': request.attachments[0].url.split('/').at(-1),
    meetings: meeting.id,
  };
  const consultation = site.database.selectFrom('meetings').select('id').where('userId', 'is', null);
  const mail = JSON.stringify(await takeQueuedMail(site));
  const tokenFor = (page: string) => new RegExp(`${page}\\?token=([\\w-]+)`).exec(mail)?.[1];
  return {
    freeSlot: free.startTime,
    consultationId: (await consultation.executeTakeFirstOrThrow()).id,
    cancelToken: tokenFor('/cancel-consultation'),
    confirmToken: tokenFor('/confirm-email'),
    ids,
  };
}

/** A second factor, another that waits to be confirmed, a reset code, and a mail that is stuck. */
export async function addSecrets(site: TestSite, client: Visitor) {
  await client.post('/auth/forgot-password', { ...ana, recaptchaToken: await client.botToken('forgot_password') });
  const resetCode = (await takeQueuedMail(site))[0]?.body.facts?.[0]?.value;
  site.passTime(60_000);

  const [spent, recoveryCode] = (await linkApp(site, client)).recoveryCodes;
  const { uri } = await json(client.post(`${factorPath}/setup`, { currentPassword: ana.password, totp: spent }));
  const newAppCode = URI.parse(uri).generate({ timestamp: site.clock().getTime() });

  const stuck = site.database.updateTable('outbox').set({ lastError: 'Try later' }).returning('id');
  const [session] = await json(client.get('/api/account/sessions'));
  const ids = { mail: (await stuck.executeTakeFirstOrThrow()).id, sessions: session.id };
  return { resetCode, recoveryCode, newAppCode, ids };
}

/** A second version of mf-home that is live, a third in preview, and a fourth that is only built. */
export async function addReleases(site: TestSite) {
  async function build(text: string) {
    await writeRemote(site.packagesDir, { paths: ['/', '/confirm-email'], code: `module.exports = '${text}'` });
    return readBuiltArtifact(site.packagesDir, 'mf-home');
  }

  async function preview(text: string) {
    const artifact = await build(text);
    await storeArtifact(site.storage, artifact);
    const packages = { 'mf-home': artifact.manifest.version };
    return createPreview(site.storage, { packages, actor: '', commit: '', isListed: true });
  }

  await site.publish();
  const second = await findPreview(site.storage, (await preview('Second')).id);
  await switchToPreview(site.storage, second, { action: 'release', actor: '' });
  const third = await preview('Third');

  const { manifest, nodeBundle, browserFiles } = await build('Fourth');
  const encoded = Object.fromEntries([...browserFiles].map(([name, content]) => [name, content.toString('base64')]));
  const upload = { manifest, nodeBundle: nodeBundle.toString('base64'), browserFiles: encoded };
  const { token } = await createDeployToken(site.database, { packageName: 'mf-home', label: '' }, site.clock());
  return { token, upload, packages: third.packages, ids: { previews: third.id } };
}
