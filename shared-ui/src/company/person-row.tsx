import type { CompanyRole } from '@brace/contract';
import { useTranslation } from '@brace/shared-ui/runtime';
import type { ReactNode } from 'react';
import { Badge } from '../components/badge.tsx';
import { Button } from '../components/button.tsx';
import styles from './company.module.css';

interface PersonRowProps {
  title: ReactNode;
  companyRole: CompanyRole;
  detail: string;
  /** Tells this row's buttons from the next one's, for those who hear them. */
  name: string;
  actions: { label: string; onClick: () => void }[];
}

/** A member, or somebody who is invited. */
export function PersonRow({ title, companyRole, detail, name, actions }: PersonRowProps) {
  const { t } = useTranslation();

  return (
    <li className={styles.person}>
      <div className={styles.text}>
        <div className={styles.name}>
          <strong>
            <bdi>{title}</bdi>
          </strong>
          <Badge colour={companyRole === 'owner' ? 'green' : 'grey'}>{t(`ui.company.roles.${companyRole}`)}</Badge>
        </div>
        <p className={styles.muted}>{detail}</p>
      </div>
      {actions.length > 0 && (
        <div className={styles.actions}>
          {actions.map(({ label, onClick }) => (
            <Button key={label} variant="quiet" aria-label={`${label}: ${name}`} onClick={onClick}>
              {label}
            </Button>
          ))}
        </div>
      )}
    </li>
  );
}
