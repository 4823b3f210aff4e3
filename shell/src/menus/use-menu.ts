import type { MenuEntry, SiteData } from '@brace/contract';
import { useAuth } from '@brace/shared-ui/runtime';
import { admits } from '../routing/admission.ts';
import { findRoute } from '../routing/current-route.ts';
import { useSite } from '../site-context.ts';

/** The entries that all remotes declare for an area. */
export function entriesOf({ remotes }: SiteData, area: MenuEntry['area']): MenuEntry[] {
  return remotes
    .flatMap((remote) => remote.menu)
    .filter((entry) => entry.area === area)
    .sort((first, second) => first.position - second.position);
}

/** An area's entries, less those that lead where this visitor may not go. */
export function useMenu(area: MenuEntry['area']): MenuEntry[] {
  const site = useSite();
  const user = useAuth((auth) => auth.user);

  function isOpenToVisitor({ to }: MenuEntry): boolean {
    // A rollback may have taken another remote's page away.
    const target = findRoute(site, to);
    return target !== undefined && admits(target.route, user);
  }

  return entriesOf(site, area).filter(isOpenToVisitor);
}
