import { useAuth, useLanguage, useTranslation } from '@brace/shared-ui/runtime';
import clsx from 'clsx';
import menuStyles from '../menus/menu-item.module.css';
import { MenuLinks } from '../menus/menu-links.tsx';
import { entriesOf } from '../menus/use-menu.ts';
import { useSite } from '../site-context.ts';
import styles from './sidebar.module.css';

const linkClassName = clsx(menuStyles.item, styles.link);

/** On a phone the menu stands above the page, and would push it down once the user's role is known. */
function RoomForLinks() {
  const language = useLanguage();
  return (
    <ul className={clsx(styles.links, styles.room)}>
      {entriesOf(useSite(), 'sidebar').map(({ to, labels }) => (
        <li key={to}>
          <span className={linkClassName}>{labels[language]}</span>
        </li>
      ))}
    </ul>
  );
}

export function Sidebar() {
  const { t } = useTranslation();
  const user = useAuth((auth) => auth.user);
  return (
    <nav className={styles.sidebar} aria-label={t('navigation.portal')}>
      {user ? <MenuLinks area="sidebar" className={styles.links} linkClassName={linkClassName} /> : <RoomForLinks />}
    </nav>
  );
}
