import { useTranslation } from '@brace/shared-ui/runtime';
import { useEffect, useRef, useState } from 'react';
import { Button } from '../../components/button.tsx';
import styles from './secrets.module.css';
import { unobserved } from './unobserved.ts';

async function copy(value: string, field: HTMLTextAreaElement | null): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(value);
    return true;
  } catch {
    // Plain http has no clipboard, and a browser may refuse it.
    field?.select();
    return document.execCommand('copy');
  }
}

export function RevealedValue({ label, value }: { label: string; value: string }) {
  const { t } = useTranslation();
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<'copied' | 'notCopied'>();

  useEffect(() => field.current?.focus(), []);

  return (
    <>
      <textarea
        ref={field}
        {...unobserved}
        readOnly
        dir="ltr"
        value={value}
        aria-label={label}
        className={styles.value}
      />
      <div className={styles.actions}>
        <Button
          variant="secondary"
          onClick={async () => setOutcome((await copy(value, field.current)) ? 'copied' : 'notCopied')}
        >
          {t('ui.project.secrets.copy')}
        </Button>
        <span role="status" className={styles.muted}>
          {outcome && t(`ui.project.secrets.${outcome}`)}
        </span>
      </div>
    </>
  );
}
