import type { Manifest } from '@brace/contract';
import type { Redirect } from '../../platform/settings/redirects.ts';
import { hidingRedirects } from './addresses.ts';
import { brokenLinks } from './broken-links.ts';
import { Refusal } from './refusal.ts';
import type { Release } from './release.ts';

const namedFaults = 20;

export interface Site {
  release: Release;
  manifests: Manifest[];
}

/**
 * Refuses a broken link, and a page that a redirect hides. As with loose ends, a link that another package had broken
 * before holds nothing up.
 */
export function checkAddresses(live: Site, next: Site, released: string[], redirects: Redirect[]): void {
  const earlier = [
    ...brokenLinks(live.release, live.manifests, redirects).map(({ fault }) => fault),
    ...hidingRedirects(redirects, live.release),
  ];
  const broken = brokenLinks(next.release, next.manifests, redirects).filter(
    ({ owner, fault }) => released.includes(owner) || !earlier.includes(fault),
  );

  const faults = [
    ...broken.map(({ fault }) => fault),
    ...hidingRedirects(redirects, next.release).filter((fault) => !earlier.includes(fault)),
  ];
  const more = faults.length > namedFaults ? [`and ${faults.length - namedFaults} more`] : [];
  if (faults.length > 0) throw new Refusal([...faults.slice(0, namedFaults), ...more].join('; '));
}
