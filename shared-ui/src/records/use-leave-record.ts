import { useNavigate } from '@brace/shared-ui/runtime';
import { useEffect, useRef } from 'react';

/** Leaves the page of a record that has just been deleted, unless the founder has moved on meanwhile. */
export function useLeaveRecord() {
  const navigate = useNavigate();
  const isOpen = useRef(true);
  const onClosed = useRef<() => void>(undefined);

  useEffect(() => {
    isOpen.current = true;
    return () => {
      isOpen.current = false;
      onClosed.current?.();
    };
  }, []);

  return async (to: string) => {
    // At once, or the page would load its data anew and ask for what is gone.
    if (isOpen.current) await navigate(to, { replace: true, flushSync: true });

    // Another route's page replaces this one only a moment after the address has changed.
    if (isOpen.current && location.pathname + location.search === to) {
      await new Promise<void>((resolve) => {
        onClosed.current = resolve;
      });
    }
  };
}
