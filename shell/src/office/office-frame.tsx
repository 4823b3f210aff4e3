import { ButtonLink, Card, DocumentTitle, EmptyState, PageHeader } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { ShieldAlert } from 'lucide';
import { Outlet } from 'react-router-dom';
import { MenuLinks } from '../menus/menu-links.tsx';
import { landmarks } from '../routing/admission.ts';
import styles from './office-frame.module.css';
import { useOfficeLock } from './use-office-lock.ts';

function LockedOffice() {
  const { t } = useTranslation();
  return (
    <>
      <DocumentTitle>{t('office.title')}</DocumentTitle>
      <PageHeader title={t('office.title')} />
      <Card>
        <EmptyState icon={ShieldAlert} title={t('office.locked')} hint={t('office.lockedHint')}>
          <ButtonLink to={landmarks.settings}>{t('office.openSettings')}</ButtonLink>
        </EmptyState>
      </Card>
    </>
  );
}

/** The office has a menu of its own: in the portal's sidebar its entries would stand beside a client's namesakes. */
export default function OfficeFrame() {
  const { t } = useTranslation();
  const isLocked = useOfficeLock();

  return (
    <>
      <nav className={styles.bar} aria-label={t('office.title')}>
        <MenuLinks area="office" className={styles.tabs} linkClassName={styles.tab} />
      </nav>
      <div className={styles.page}>{isLocked ? <LockedOffice /> : <Outlet />}</div>
    </>
  );
}
