import { URI } from 'otpauth';
import { anybody } from '../../identity/writes/callers.ts';
import { writer } from '../../identity/writes/write.ts';
import { insertHeldMail } from '../../platform/replies/held-mails.ts';
import { storeSampleUpload } from '../../platform/uploads/sample-upload.ts';
import { createDeployToken } from '../../site/deploy/deploy-tokens.ts';
import { readBuiltArtifact } from '../../site/releases/artifact.ts';
import { storeArtifact } from '../../site/releases/artifact-store.ts';
import { readLive } from '../../site/releases/live-pointer.ts';
import { createPreview, findPreview, switchToPreview } from '../../site/releases/previews.ts';
import { factorPath, linkApp } from '../authenticator.ts';
import { takeQueuedMail } from '../queued-mail.ts';
import { writeRemote } from '../test-packages.ts';
import { ana } from '../visitor.ts';
import { type Household, json, newAddress, takeToken, type ValidCalls } from './furnishing.ts';

/** A second factor, another that waits to be confirmed, a reset code, and a mail that is stuck. */
export async function addSecrets({ site, client }: Household, confirmToken: string | null): Promise<ValidCalls> {
  await takeQueuedMail(site);
  await client.post('/auth/forgot-password', { ...ana, recaptchaToken: await client.botToken('forgot_password') });
  const resetCode = (await takeQueuedMail(site))[0]?.body.facts?.[0]?.value;
  site.passTime(60_000);

  const [spent, recoveryCode] = (await linkApp(site, client)).recoveryCodes;
  const { uri } = await json(client.post(`${factorPath}/setup`, { currentPassword: ana.password, totp: spent }));
  const newAppCode = URI.parse(uri).generate({ timestamp: site.clock().getTime() });

  const stuck = site.database.updateTable('outbox').set({ lastError: 'Try later' }).returning('id');
  const [session] = await json(client.get('/api/account/sessions'));
  const secondFactor = { totp: recoveryCode };

  return {
    ids: { mail: (await stuck.executeTakeFirstOrThrow()).id, sessions: session.id },
    fields: {
      email: ana.email,
      password: ana.password,
      currentPassword: ana.password,
      code: resetCode,
      newPassword: 'Another-horse-2!',
      confirmPassword: 'Another-horse-2!',
    },
    routes: {
      'POST /auth/register': { ...newAddress, username: 'new' },
      'POST /auth/login': secondFactor,
      'POST /api/account/email': { ...newAddress, ...secondFactor },
      'POST /api/account/password': secondFactor,
      'POST /api/account/second-factor/setup': secondFactor,
      'POST /api/account/second-factor/confirm': { totp: newAppCode },
      'POST /api/account/second-factor/recovery-codes': secondFactor,
      'POST /api/account/second-factor/remove': secondFactor,
      'POST /api/account/confirm-email': { token: confirmToken },
    },
    botChecks: {
      '/auth/register': 'register',
      '/auth/login': 'login',
      '/auth/forgot-password': 'forgot_password',
      '/auth/reset-password': 'reset_password',
    },
  };
}

/** A member for each role, and an open invitation. */
export async function addColleagues({ site, client }: Pick<Household, 'site' | 'client'>) {
  const technical = await site.signedInMember(client, 'technical', 'tom');
  const billing = await site.signedInMember(client, 'billing', 'bea');
  const invitation = await json(client.post('/api/company/invitations', { email: 'ivy@example.com', role: 'billing' }));
  const token = await takeToken({ site }, '/join');
  const { id: companyId } = await json(client.get('/api/company'));

  const calls: ValidCalls = {
    ids: { invitations: invitation.id, members: (await json(technical.get('/auth/me'))).id },
    fields: { companyId },
    routes: {
      'POST /api/company/invitations': newAddress,
      'POST /api/staff/companies/{companyId}/invitations': newAddress,
      'GET /api/company/invitation': { token },
      'POST /api/company/join': { token, firstName: 'Ivy', lastName: 'Invited', password: ana.password },
    },
    otherIds: [companyId],
  };
  return { technical, billing, calls };
}

/** A held reply of the client's, with its original. */
export async function addHeldMail({ site, client }: Household): Promise<ValidCalls> {
  const { id: accountId, email } = await json(client.get('/auth/me'));
  const held = { kind: null, recordId: null, accountId, sender: email, recipient: email, subject: 'Re: Hello' };
  const heldId = await writer(site)(anybody, (transaction, act) =>
    insertHeldMail(transaction, { ...held, reason: 'empty' }, act),
  );
  const { id, name, size } = await storeSampleUpload(site.files, 'original.eml', `From: ${email}`);
  await site.database.insertInto('heldOriginals').values({ id, heldId, name, size }).execute();
  return { ids: { 'held-mail': heldId } };
}

export async function addFailure({ site, client }: Household): Promise<ValidCalls> {
  const version = (await readLive(site.database))?.packages['mf-home'];
  await client.post('/api/browser-errors', { package: 'mf-home', version, path: '/', message: 'Broken' });
  const { id } = await site.database.selectFrom('packageFailures').select('id').executeTakeFirstOrThrow();
  return { ids: { failures: id } };
}

/** A second version of mf-home that is live, a third in preview, and a fourth that is only built. */
export async function addReleases(site: Household['site']) {
  async function build(text: string) {
    await writeRemote(site.packagesDir, {
      paths: ['/', '/confirm-email', '/join', '/offer', '/letter'],
      code: `module.exports = '${text}'`,
    });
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
  return { token, ids: { previews: third.id }, fields: { package: 'mf-home', packages: third.packages, ...upload } };
}
