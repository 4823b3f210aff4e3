import { pageMarkers } from '@brace/contract';
import { useTranslation } from '@brace/shared-ui/runtime';
import clsx from 'clsx';
import { useEffect, useRef } from 'react';
import { createPath, type Location, Outlet, ScrollRestoration, useLocation, useNavigation } from 'react-router-dom';
import { Header } from '../header/header.tsx';
import { useChosenLanguage } from '../language/use-chosen-language.ts';
import { OfficeLayout } from '../office/office-layout.tsx';
import { useNewerRelease } from '../remotes/use-newer-release.ts';
import { useCurrentRoute } from '../routing/current-route.ts';
import { Guard } from '../routing/guard.tsx';
import { useHeadingFocus } from '../routing/use-heading-focus.ts';
import { Footer } from './footer.tsx';
import styles from './frame.module.css';
import { RouteHead } from './route-head.tsx';
import { Sidebar } from './sidebar.tsx';

/** Every freshly loaded page has the key `default`, and would inherit the position of the one before. */
function scrollKey(location: Location): string {
  return location.key === 'default' ? createPath(location) : location.key;
}

/** What stays around every page. */
export function Frame() {
  const { t } = useTranslation();
  const main = useRef<HTMLElement>(null);
  const current = useCurrentRoute();
  const { key } = useLocation();
  const isLoading = useNavigation().state === 'loading';
  const layout = current?.route.layout ?? 'plain';

  useChosenLanguage();
  useHeadingFocus(main);
  useNewerRelease();
  useEffect(() => document.documentElement.setAttribute(pageMarkers.started, key), [key]);

  return (
    <>
      <RouteHead current={current} />
      <a href="#main" className={styles.skip}>
        {t('navigation.skip')}
      </a>
      {isLoading && <div className={styles.loading} />}
      <Header layout={layout} />
      <div className={clsx(styles.body, styles[layout])}>
        {layout === 'portal' && <Sidebar />}
        <main id="main" ref={main} className={styles.main}>
          <Guard key={current?.route.path} access={current?.route ?? { guard: 'public' }}>
            {layout === 'office' ? <OfficeLayout /> : <Outlet />}
          </Guard>
        </main>
      </div>
      <Footer />
      <ScrollRestoration getKey={scrollKey} />
    </>
  );
}
