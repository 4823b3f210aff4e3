import type { Secret } from '@brace/contract';
import { useTranslation } from '@brace/shared-ui/runtime';
import clsx from 'clsx';
import { useState } from 'react';
import { Alert } from '../../components/alert.tsx';
import { Button } from '../../components/button.tsx';
import { ignoreRestOfDoubleClick } from '../../components/double-click.ts';
import { errorCode } from '../../data/error-catalogue.ts';
import { apiOf, type Side } from '../../data/side.ts';
import { useErrorWords } from '../../data/use-error-words.ts';
import { useSend } from '../../sending/use-send.ts';
import { write } from '../../sending/write.ts';
import { RevealedValue } from './revealed-value.tsx';
import { SecretHistory } from './secret-history.tsx';
import styles from './secrets.module.css';

export function SecretItem({ secret, side, onErase }: { secret: Secret; side: Side; onErase: () => void }) {
  const { t } = useTranslation();
  const errorWords = useErrorWords();
  // The only place that holds the value. Hiding forgets it, so each look is a reveal on record.
  const [value, setValue] = useState<string>();
  const reveal = useSend({
    send: (_nothing, call) => write(`POST ${apiOf[side]}/secrets/:id/reveal`, { params: { id: secret.id } }, call),
    onSent: (answer) => setValue(answer.value),
  });
  if (secret.erased && value !== undefined) setValue(undefined);

  const label = secret.label || t('ui.project.secrets.unnamed');
  const toggle = t(value === undefined ? 'ui.project.secrets.reveal' : 'ui.project.secrets.hide');

  function hide() {
    ignoreRestOfDoubleClick();
    setValue(undefined);
  }

  function explain(error: unknown) {
    if (errorCode(error) === 'secretUnreadable') return t('ui.project.secrets.unreadable');
    return errorCode(error) === 'notFound' ? t('ui.project.secrets.gone') : errorWords(error);
  }

  return (
    <li className={styles.secret}>
      <div className={styles.top}>
        <strong className={clsx(styles.label, secret.erased && styles.erased)}>
          <bdi>{label}</bdi>
        </strong>
        {!secret.erased && (
          <div className={styles.actions}>
            <Button
              variant="quiet"
              aria-label={`${toggle}: ${label}`}
              isBusy={reveal.isSending}
              onClick={() => (value === undefined ? reveal.send() : hide())}
            >
              {toggle}
            </Button>
            <Button variant="quiet" aria-label={`${t('ui.project.secrets.erase')}: ${label}`} onClick={onErase}>
              {t('ui.project.secrets.erase')}
            </Button>
          </div>
        )}
      </div>
      {value !== undefined && <RevealedValue label={label} value={value} />}
      {reveal.failure !== undefined && <Alert tone="error">{explain(reveal.failure)}</Alert>}
      <SecretHistory secret={secret} />
    </li>
  );
}
