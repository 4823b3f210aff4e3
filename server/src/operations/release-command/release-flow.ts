import type { CreatedPreview, NewPreview, SiteChange } from '@brace/contract';
import { ApiError } from '../../platform/http/api-error.ts';
import { versionsOf } from '../../site/releases/artifact.ts';
import { Refusal } from '../../site/releases/refusal.ts';
import { buildPackages, currentActor, releasablePackages } from './checkout.ts';
import type { DeployClient } from './deploy-client.ts';
import { describeSizes } from './reports.ts';
import { unmergedWork } from './unmerged-work.ts';

/** The part of the gate that runs on this machine. */
export type CheckPreview = (preview: CreatedPreview) => Promise<void>;

type Candidate = Pick<NewPreview, 'packages' | 'commit'>;

/** With no names, those packages whose build differs from the live one, as far as the tokens cover them. */
export async function buildAndUpload(client: DeployClient, names?: string[]): Promise<Candidate['packages']> {
  const { live, permitted } = await client.overview();
  const covered = releasablePackages().filter((name) => permitted?.includes(name) ?? true);
  if (!names) console.log(`Looking for changes in: ${covered.join(', ')}`);

  const built = await buildPackages(names ?? covered);
  const artifacts = names ? built : built.filter(({ manifest }) => manifest.version !== live.packages[manifest.name]);

  for (const artifact of artifacts) await client.upload(artifact);
  return versionsOf(artifacts);
}

/** Refuses to put a build over a live version whose commit the checkout lacks. Gives the warnings for what it cannot tell. */
export async function refuseUndoingWork(client: DeployClient, packages: Candidate['packages']): Promise<string[]> {
  const { live, history } = await client.overview();
  const replaced = Object.keys(packages).filter((name) => packages[name] !== live.packages[name]);
  const doubts = unmergedWork(replaced, history);

  const certain = doubts.filter(({ isCertain }) => isCertain).map(({ text }) => text);
  if (certain.length > 0) throw new Refusal(`${certain.join(' ')} Pull first, or pass --force to replace that work.`);
  return doubts.map(({ text }) => `Warning: ${text}`);
}

export async function passGate(
  client: DeployClient,
  request: Omit<NewPreview, 'actor'>,
  check?: CheckPreview,
): Promise<CreatedPreview> {
  console.log(`Checking ${Object.keys(request.packages).join(', ')} against the live site`);
  const preview = await client.preview({ ...request, actor: currentActor() });
  for (const line of [...describeSizes(preview), ...preview.notes]) console.log(line);
  await check?.(preview);
  return preview;
}

/** When somebody else releases in between, it starts over on top of theirs, so both land and both were checked together. */
export async function goLive(
  client: DeployClient,
  { packages, commit }: Candidate,
  action: 'release' | 'promote',
  check?: CheckPreview,
): Promise<SiteChange> {
  for (;;) {
    const { id } = await passGate(client, { packages, commit, isListed: false }, check);
    try {
      return await client.switchTo(id, action, currentActor());
    } catch (error) {
      if (!(error instanceof ApiError && error.code === 'liveChanged')) throw error;
      console.log('The live site has changed in the meantime.');
    }
  }
}
