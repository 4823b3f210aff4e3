import type { Attempt } from '@brace/contract';
import { useEffect, useState } from 'react';
import { afterChange } from '../data/after-change.ts';
import { read } from '../data/read.ts';
import type { Sender } from './sender.ts';

/** What the server answered to a send that was left unanswered before this form was opened, if it went through. */
export function useEarlierAnswer<Input, Answer>(sender: Sender<Input, Answer>): { answer: Answer } | undefined {
  const [found, setFound] = useState<Attempt & { key: string }>();

  useEffect(() => {
    const key = sender.retryKey;
    if (!key || sender.read().isSending) return;

    const leaving = new AbortController();
    function ask(key: string) {
      if (sender.retryKey !== key) return;
      read('/api/attempt', { headers: { 'Idempotency-Key': key }, signal: leaving.signal }).then(
        (outcome) => setFound({ ...outcome, key }),
        // The retry key still keeps it from being done twice.
        () => undefined,
      );
    }

    ask(key);
    // What went through may be undone beside the form, as a meeting is cancelled.
    const stopAsking = afterChange(() => ask(key));
    return () => {
      leaving.abort();
      stopAsking();
    };
  }, [sender]);

  // The key was this sender's, so the answer is one to its own call.
  return found?.isDone && found.key === sender.retryKey ? { answer: found.answer as Answer } : undefined;
}
