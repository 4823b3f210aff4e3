import { type Secret, secretRetentionDays } from '@brace/contract';
import { useTranslation } from '@brace/shared-ui/runtime';
import { KeyRound } from 'lucide';
import { useState } from 'react';
import { Button } from '../../components/button.tsx';
import { Card } from '../../components/card.tsx';
import { ConfirmDialog } from '../../components/confirm-dialog.tsx';
import { Icon } from '../../components/icon.tsx';
import { SkeletonRows } from '../../components/skeleton.tsx';
import { errorCode, errorKey } from '../../data/error-catalogue.ts';
import { QueryError } from '../../data/query-error.tsx';
import { apiOf, type Side } from '../../data/side.ts';
import { StaleNotice } from '../../data/stale-notice.tsx';
import { write } from '../../sending/write.ts';
import { type ProjectProps, useSecrets } from '../project-queries.ts';
import { SecretItem } from './secret-item.tsx';
import styles from './secrets.module.css';
import { ShareDialog } from './share-dialog.tsx';

function EraseDialog({ secret, side, onClosed }: { secret: Secret; side: Side; onClosed: () => void }) {
  const { t } = useTranslation();

  return (
    <ConfirmDialog
      title={t('ui.project.secrets.eraseQuestion', { label: secret.label || t('ui.project.secrets.unnamed') })}
      confirmLabel={t('ui.project.secrets.erase')}
      keepLabel={t('ui.project.secrets.keep')}
      onConfirm={(call) => write(`DELETE ${apiOf[side]}/secrets/:id`, { params: { id: secret.id } }, call)}
      explainFailure={(error) => t(errorCode(error) === 'notFound' ? 'ui.project.secrets.gone' : errorKey(error))}
      onClosed={onClosed}
    >
      <p>{t('ui.project.secrets.eraseText')}</p>
    </ConfirmDialog>
  );
}

function SecretList({ onErase, ...project }: ProjectProps & { onErase: (secret: Secret) => void }) {
  const { t } = useTranslation();
  const secrets = useSecrets(project);

  if (secrets.isPending) return <SkeletonRows count={1} />;
  if (!secrets.data) return <QueryError message={t('ui.project.secrets.failed')} query={secrets} />;
  if (secrets.data.length === 0) return <p className={styles.muted}>{t('ui.project.secrets.empty')}</p>;
  return (
    <>
      <StaleNotice query={secrets} />
      <ul className={styles.secrets}>
        {secrets.data.map((secret) => (
          <SecretItem key={secret.id} secret={secret} side={project.side} onErase={() => onErase(secret)} />
        ))}
      </ul>
      {secrets.data.some(({ expiresAt }) => !expiresAt) && (
        <p className={styles.muted}>{t('ui.project.secrets.retention', { days: secretRetentionDays })}</p>
      )}
    </>
  );
}

/** The card of an order's passwords and keys. */
export function Secrets(project: ProjectProps) {
  const { t } = useTranslation();
  const [isSharing, setIsSharing] = useState(false);
  const [erased, setErased] = useState<Secret>();

  return (
    <Card title={t('ui.project.secrets.title')}>
      <SecretList {...project} onErase={setErased} />
      <Button variant="quiet" className={styles.share} aria-haspopup="dialog" onClick={() => setIsSharing(true)}>
        <Icon icon={KeyRound} />
        {t('ui.project.secrets.share')}
      </Button>
      {isSharing && <ShareDialog {...project} onClosed={() => setIsSharing(false)} />}
      {erased && <EraseDialog secret={erased} side={project.side} onClosed={() => setErased(undefined)} />}
    </Card>
  );
}
