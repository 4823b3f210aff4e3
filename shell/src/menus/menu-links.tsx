import type { MenuEntry } from '@brace/contract';
import { ButtonLink, Icon } from '@brace/shared-ui';
import { Link, useLanguage, useLocation } from '@brace/shared-ui/runtime';
import type { MouseEvent } from 'react';
import { closePopoverAround } from '../header/popover.ts';
import { useCurrentRoute } from '../routing/current-route.ts';
import { useMenu } from './use-menu.ts';

interface MenuLinksProps {
  area: MenuEntry['area'];
  className?: string;
  linkClassName?: string;
  prominentClassName?: string;
}

function closeMenu({ currentTarget }: MouseEvent<HTMLElement>) {
  closePopoverAround(currentTarget);
}

export function MenuLinks({ area, className, linkClassName, prominentClassName }: MenuLinksProps) {
  const language = useLanguage();
  const entries = useMenu(area);
  const path = useCurrentRoute()?.route.path ?? '';
  const { pathname } = useLocation();

  function currentMark({ to, alsoCurrentOn }: MenuEntry) {
    if (to === pathname) return 'page';
    // Another remote's page may lie under a section, but everything lies under the dashboard or the office.
    const isUnderSection = to.lastIndexOf('/') > 0 && pathname.startsWith(`${to}/`);
    return isUnderSection || alsoCurrentOn?.includes(path) || undefined;
  }

  return (
    <ul className={className}>
      {entries.map((entry) => (
        <li key={entry.to}>
          {entry.prominent ? (
            <ButtonLink to={entry.to} className={prominentClassName} onClick={closeMenu}>
              {entry.labels[language]}
            </ButtonLink>
          ) : (
            <Link to={entry.to} className={linkClassName} aria-current={currentMark(entry)} onClick={closeMenu}>
              {entry.icon && <Icon icon={entry.icon} />}
              {entry.labels[language]}
            </Link>
          )}
        </li>
      ))}
    </ul>
  );
}
