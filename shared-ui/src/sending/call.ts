import { silenceLimitMs } from '../data/read.ts';

/** What a send adds to its request: hand it on to `write`. */
export interface Call {
  headers: { 'Idempotency-Key': string };
  signal: AbortSignal;
  onUploadProgress: (event: { progress?: number }) => void;
}

// `crypto.randomUUID` does not exist on plain http.
export function newRetryKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(16).padStart(8, '0')).join('');
}

/** Gives the call up once it has been silent for too long. An upload that still moves is not silent. */
export async function makeCall<Answer>(
  retryKey: string,
  send: (call: Call) => Promise<Answer>,
  onProgress: (progress?: number) => void,
): Promise<Answer> {
  const silence = new AbortController();
  const startWaiting = () => setTimeout(() => silence.abort(), silenceLimitMs);
  let timer = startWaiting();

  function onUploadProgress({ progress }: { progress?: number }) {
    clearTimeout(timer);
    timer = startWaiting();
    onProgress(progress);
  }

  try {
    return await send({ headers: { 'Idempotency-Key': retryKey }, signal: silence.signal, onUploadProgress });
  } finally {
    clearTimeout(timer);
  }
}
