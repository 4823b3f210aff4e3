import type { BotCheckAction } from '@brace/contract';
import { ApiFailure } from '@brace/shared-ui/runtime';
import { useEffect, useState } from 'react';
import { type BotToken, obtainBotToken } from './bot-token.ts';

type Progress = { state: 'checking' | 'failed' | 'spent' } | { state: 'ready'; token: BotToken };

export type BotCheck = ReturnType<typeof useBotCheck>;

/** A blocked script or a slow device is no crash of the form. */
function failAsCall(error: unknown): never {
  throw error instanceof ApiFailure ? error : new ApiFailure({ status: 400, data: { code: 'botCheckUnavailable' } });
}

/** Runs the check when a form opens, and has a fresh token for it however long it stays open. */
export function useBotCheck(action: BotCheckAction) {
  const [progress, setProgress] = useState<Progress>({ state: 'checking' });

  useEffect(() => {
    let isCurrent = true;
    const obtain = () =>
      obtainBotToken(action).then(
        (token) => isCurrent && setProgress({ state: 'ready', token }),
        () => isCurrent && setProgress({ state: 'failed' }),
      );

    if (progress.state === 'checking') obtain();
    const renewAt = progress.state === 'ready' && progress.token.renewAt;
    const renewal = renewAt ? setTimeout(obtain, renewAt - Date.now()) : undefined;
    return () => {
      isCurrent = false;
      clearTimeout(renewal);
    };
  }, [action, progress]);

  const restart = () => setProgress({ state: 'checking' });

  /** Makes one call with the token. A token is good once, so a failed call starts a new challenge. */
  async function spend<Answer>(call: (recaptchaToken: string) => Promise<Answer>): Promise<Answer> {
    setProgress({ state: 'spent' });
    try {
      // Timers stand still while a device sleeps, so the renewal may have been missed.
      const isFresh = progress.state === 'ready' && Date.now() < (progress.token.renewAt ?? 0);
      const token = isFresh ? progress.token : await obtainBotToken(action).catch(failAsCall);
      return await call(token.value);
    } catch (error) {
      restart();
      throw error;
    }
  }

  return { state: progress.state, isReady: progress.state === 'ready', restart, spend };
}
