import { type Manifest, type RemoteManifest, routeAt } from '@brace/contract';
import { languagesOf, offeredLanguages } from './languages.ts';
import { Refusal } from './refusal.ts';
import { tierLag } from './tier-lag.ts';

function deadMenuEntries({ name, menu }: RemoteManifest, remotes: RemoteManifest[]): string[] {
  const routes = remotes.flatMap((remote) => remote.routes);
  const dead = menu.filter(({ to }) => !routeAt(routes, to));
  return dead.map(({ to }) => `${name} has a menu entry for ${to}, which no route serves`);
}

/** The office of release 0.1.0 draws tabs of its own, and would never show another remote's. */
function hiddenTabs({ name, menu }: RemoteManifest, remotes: RemoteManifest[]): string[] {
  const office = remotes.find(({ routes }) =>
    routes.some(({ path, layout }) => path === '/office' && layout !== 'office'),
  );
  const hasTab = menu.some(({ area }) => area === 'office');
  return office && hasTab ? [`${name} adds an office tab, and ${office.name} does not use the office layout`] : [];
}

function homelessFillings({ name, fillings = [] }: RemoteManifest, remotes: RemoteManifest[]): string[] {
  const slots = remotes.flatMap(({ routes }) => routes.flatMap((route) => route.slots ?? []));
  const homeless = fillings.filter(({ slot }) => !slots.includes(slot));
  return homeless.map(({ slot }) => `${name} fills the slot ${slot}, which no page has`);
}

function looseEnds(manifests: Manifest[]): { owner: string; fault: string }[] {
  const remotes = manifests.filter((manifest) => manifest.kind === 'remote');
  return remotes.flatMap((remote) =>
    [deadMenuEntries, hiddenTabs, homelessFillings, tierLag]
      .flatMap((check) => check(remote, remotes))
      .map((fault) => ({ owner: remote.name, fault })),
  );
}

function droppedLanguages(live: Manifest[], next: Manifest[]): string[] {
  return offeredLanguages(live).flatMap((language) =>
    next
      .filter((manifest) => !languagesOf(manifest).includes(language))
      .map(({ name }) => `${name} lacks the language ${language}, which the site offers`),
  );
}

/**
 * Refuses a release that leaves something pointing at nothing. The site runs all the same, so a rollback or a start is
 * never held up by these, and nor is a release by one that another package had before.
 */
export function refuseLooseEnds(live: Manifest[], next: Manifest[], released: string[]): void {
  const earlier = looseEnds(live).map(({ fault }) => fault);
  const own = looseEnds(next).filter(({ owner, fault }) => released.includes(owner) || !earlier.includes(fault));

  const faults = new Set([...own.map(({ fault }) => fault), ...droppedLanguages(live, next)]);
  if (faults.size > 0) throw new Refusal([...faults].join('; '));
}
