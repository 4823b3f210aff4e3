import { fileTimeoutMs } from '@brace/contract';
import { hasDrafts } from '@brace/shared-ui/host';
import { useEffect, useRef } from 'react';
import { useLocation } from 'react-router-dom';
import { useSite } from '../site-context.ts';

async function servedReleaseId(signal: AbortSignal): Promise<string | undefined> {
  const response = await fetch('/api/release', { signal });
  return response.ok ? (await response.json()).id : undefined;
}

/** The fix may be live, and a mere retry would run the broken version again. */
export async function reloadOrRetry(releaseId: string, retry: () => unknown): Promise<void> {
  const { href } = location;
  const id = await servedReleaseId(AbortSignal.timeout(fileTimeoutMs)).catch(() => undefined);
  // A slow answer must not take the visitor away from the page that they have gone on to.
  if (location.href !== href) return;
  if (id && id !== releaseId) location.reload();
  else await retry();
}

/**
 * After a navigation, loads the page anew if another release is live. The question costs the navigation no time.
 * It holds back while any form in the tab is unsent, and once the visitor has touched the new page.
 */
export function useNewerRelease(): void {
  const { releaseId } = useSite();
  const { pathname } = useLocation();
  const shownPath = useRef(pathname);

  useEffect(() => {
    if (shownPath.current === pathname) return;
    shownPath.current = pathname;

    const untouched = new AbortController();
    const { signal } = untouched;
    for (const event of ['pointerdown', 'keydown', 'input'])
      addEventListener(event, () => untouched.abort(), { signal });

    servedReleaseId(signal).then(
      (id) => id && id !== releaseId && !signal.aborted && !hasDrafts() && location.reload(),
      () => undefined,
    );
    return () => untouched.abort();
  }, [pathname, releaseId]);
}
