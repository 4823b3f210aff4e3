import { useEffect, useEffectEvent, useState } from 'react';
import { type Call, makeCall, newRetryKey } from './call.ts';

export type MarkSeen = (messageId: string, call: Call) => Promise<unknown>;

/** Gives the ref for an unread message, and tells the server once that message has come into view. */
export function useMarkSeen(messageId: string | undefined, markSeen?: MarkSeen) {
  const [element, setElement] = useState<Element | null>(null);

  // Nobody has asked for this call, so a failure is not shown. The message then stays unread.
  const report = useEffectEvent(async (id: string) => {
    if (markSeen) await makeCall(newRetryKey(), (call) => markSeen(id, call)).catch(() => undefined);
  });

  useEffect(() => {
    if (!element || !messageId) return;
    const observer = new IntersectionObserver((sightings) => {
      if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      void report(messageId);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [element, messageId]);

  return setElement;
}
