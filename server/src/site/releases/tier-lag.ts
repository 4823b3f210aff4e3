import { type RemoteManifest, tierRoles, tiers } from '@brace/contract';

/** What every remote of release 0.1.0 has words for. Their manifests do not say. */
const firstTiers = [
  'basic',
  'standard',
  'premium',
  'webApp',
  'network',
  'comprehensive',
  'hours5',
  'hours10',
  'hours20',
  'emergency',
];

const tiersOf = (remote: RemoteManifest) => remote.tiers ?? firstTiers;
const rankOf = ({ tierRole = 'shows' }: RemoteManifest) => tierRoles.indexOf(tierRole);

/** Says, for each tier that the remote sells or advertises, who would meet it without knowing it. */
export function tierLag(remote: RemoteManifest, remotes: RemoteManifest[]): string[] {
  if (rankOf(remote) === 0) return [];
  const followers = remotes.filter((other) => rankOf(other) < rankOf(remote) && tiersOf(other).length > 0);

  return tiersOf(remote).flatMap((tier) => {
    const lagging = followers.filter((other) => !tiersOf(other).includes(tier)).map(({ name }) => name);
    if (!tiers.some((known) => known === tier)) lagging.unshift('the server');
    if (lagging.length === 0) return [];
    return `${remote.name} ${remote.tierRole} the tier ${tier}, which is not known yet to ${lagging.join(', ')}`;
  });
}
