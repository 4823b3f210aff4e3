import { read } from '@brace/shared-ui';
import { useAuth } from '@brace/shared-ui/runtime';
import { useEffect, useState } from 'react';

// The frame is made anew for each page, which should not flash up before the same answer has come again.
let lockedUserId: string | undefined;

/** Whether the founder has to turn on two-step login first. The server refuses the office's calls regardless. */
export function useOfficeLock(): boolean {
  const userId = useAuth((auth) => auth.user?.id);
  const [isLocked, setIsLocked] = useState(lockedUserId === userId);

  useEffect(() => {
    function ask() {
      read('/api/account/second-factor').then(
        ({ isRequired, isEnabled }) => {
          lockedUserId = isRequired && !isEnabled ? userId : undefined;
          setIsLocked(lockedUserId === userId);
        },
        // The page's own calls then fail too, and it says why.
        () => setIsLocked(false),
      );
    }

    ask();
    // They may turn it on in another tab.
    addEventListener('focus', ask);
    return () => removeEventListener('focus', ask);
  }, [userId]);

  return isLocked;
}
