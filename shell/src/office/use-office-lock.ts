import { read } from '@brace/shared-ui';
import { useEffect, useState } from 'react';

// The frame is made anew for each page, which should not flash up before the same answer has come again.
let wasLocked = false;

/** Whether the founder has to turn on two-step login first. The server refuses the office's calls regardless. */
export function useOfficeLock(): boolean {
  const [isLocked, setIsLocked] = useState(wasLocked);

  useEffect(() => {
    read('/api/account/second-factor').then(
      ({ isRequired, isEnabled }) => {
        wasLocked = isRequired && !isEnabled;
        setIsLocked(wasLocked);
      },
      // The page's own calls then fail too, and it says why.
      () => setIsLocked(false),
    );
  }, []);

  return isLocked;
}
