import { silenceLimitMs } from '../data/read.ts';

interface UploadProgress {
  /** From 0 to 1. */
  progress?: number;
  /** In bytes. */
  loaded: number;
}

/** What a send adds to its request: hand it on to `write`. */
export interface Call {
  headers: { 'Idempotency-Key': string };
  signal: AbortSignal;
  onUploadProgress: (event: UploadProgress) => void;
}

// `crypto.randomUUID` does not exist on plain http.
export function newRetryKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(16).padStart(8, '0')).join('');
}

/** After the last byte a proxy may still be passing the upload on, and the server storing it: a second for each MB. */
function storingTimeMs({ progress, loaded }: UploadProgress): number {
  return progress === 1 ? Math.floor(loaded / 2 ** 20) * 1000 : 0;
}

/** Gives the call up once it has been silent for too long. An upload that still moves is not silent. */
export async function makeCall<Answer>(
  retryKey: string,
  send: (call: Call) => Promise<Answer>,
  onProgress?: (progress?: number) => void,
): Promise<Answer> {
  const silence = new AbortController();
  const startWaiting = (extraMs = 0) => setTimeout(() => silence.abort(), silenceLimitMs + extraMs);
  let timer = startWaiting();

  function onUploadProgress(upload: UploadProgress) {
    clearTimeout(timer);
    timer = startWaiting(storingTimeMs(upload));
    onProgress?.(upload.progress);
  }

  try {
    return await send({ headers: { 'Idempotency-Key': retryKey }, signal: silence.signal, onUploadProgress });
  } finally {
    clearTimeout(timer);
  }
}
