import type { Secret } from '@brace/contract';
import { getSiteSettings, useTranslation } from '@brace/shared-ui/runtime';
import { useFormat } from '../../format/use-format.ts';
import styles from './secrets.module.css';

type Handling = Secret['shared'];

const revealsAtOnce = 3;

/** Who has shared, revealed and erased a secret, and when it goes. */
export function SecretHistory({ secret: { shared, reveals, erased, expiresAt } }: { secret: Secret }) {
  const { t } = useTranslation();
  const { date, dateAndTime } = useFormat();
  const earlier = reveals.slice(revealsAtOnce);

  function line(deed: 'sharedBy' | 'revealedBy' | 'erasedBy', { side, name, at }: Handling) {
    const who = side === 'staff' ? `${name} (${getSiteSettings().name})` : name;
    return <p key={`${at} ${name}`}>{t(`ui.project.secrets.${deed}`, { name: who, when: dateAndTime(at) })}</p>;
  }

  return (
    <div className={styles.history}>
      {line('sharedBy', shared)}
      {erased && line('erasedBy', erased)}
      {reveals.length === 0 && <p>{t('ui.project.secrets.neverRevealed')}</p>}
      {reveals.slice(0, revealsAtOnce).map((reveal) => line('revealedBy', reveal))}
      {earlier.length > 0 && (
        <details>
          <summary className={styles.summary}>
            {t('ui.project.secrets.earlierReveals', { number: earlier.length })}
          </summary>
          {earlier.map((reveal) => line('revealedBy', reveal))}
        </details>
      )}
      {expiresAt && !erased && <p>{t('ui.project.secrets.expires', { date: date(expiresAt) })}</p>}
    </div>
  );
}
