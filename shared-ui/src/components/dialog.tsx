import { useTranslation } from '@brace/shared-ui/runtime';
import clsx from 'clsx';
import { type MouseEvent, type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { Button } from './button.tsx';
import styles from './dialog.module.css';
import { ignoreRestOfDoubleClick } from './double-click.ts';

interface DialogProps {
  title: string;
  /** Called when the visitor has closed it. Unmount it then. */
  onClosed: () => void;
  /** Stands beside the Close button. */
  action?: ReactNode;
  closeLabel?: string;
  wide?: boolean;
  /** A stray click beside it then closes nothing. */
  holdsInput?: boolean;
  /** It stays open while it sends, since a failure would have nowhere to show. */
  isBusy?: boolean;
  children: ReactNode;
}

/** What opened a dialog may be gone when it closes, as a cancelled meeting's button is. */
function rescueFocus(): void {
  if (document.activeElement !== document.body) return;
  const heading = document.querySelector('h1');
  heading?.setAttribute('tabindex', '-1');
  heading?.focus();
}

/** A press on the backdrop reaches the dialog itself, from outside its box. */
function isOnBackdrop({ target, currentTarget, clientX, clientY }: MouseEvent): boolean {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return target === currentTarget && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}

/** A modal that is open for as long as it is mounted. The browser holds the focus in it and handles Escape. */
export function Dialog({ title, onClosed, action, closeLabel, wide, holdsInput, isBusy, children }: DialogProps) {
  const { t } = useTranslation();
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const close = () => dialog.current?.close();

  // Not the browser's `closedby="any"`, by which a double click on the opener would close it again.
  function closeFromOutside(event: MouseEvent) {
    if (holdsInput || isBusy || !isOnBackdrop(event)) return;
    // Otherwise the press would take the focus from where closing puts it.
    event.preventDefault();
    if (event.detail === 1) close();
  }

  // Closing before it leaves the document gives the focus back to what opened it.
  useLayoutEffect(() => {
    const element = dialog.current;
    // With a caret left in the inert page, Chromium searches all of it for a better place at each click and frame.
    getSelection()?.removeAllRanges();
    element?.showModal();
    ignoreRestOfDoubleClick();
    return () => {
      element?.close();
      queueMicrotask(rescueFocus);
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      className={clsx(styles.dialog, wide && styles.wide)}
      aria-labelledby={titleId}
      closedby={isBusy ? 'none' : 'closerequest'}
      onCancel={(event) => isBusy && event.preventDefault()}
      onMouseDown={closeFromOutside}
      onClose={onClosed}
    >
      <h2 id={titleId} className={styles.title}>
        <bdi>{title}</bdi>
      </h2>
      <div className={styles.content}>{children}</div>
      <div className={styles.actions}>
        <Button variant="secondary" disabled={isBusy} onClick={close}>
          {closeLabel ?? t('ui.close')}
        </Button>
        {action}
      </div>
    </dialog>
  );
}
