import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { AwsClient } from 'aws4fetch';
import { Outage } from '../faults/outage.ts';
import type { S3Settings } from '../settings/settings.ts';
import { TimeLimitError, within } from '../time/time-limit.ts';
import { readErrorCode } from './s3-answers.ts';

const retryDelaysMs = [100, 400];
// R2 takes one write a second to a key, and instances that start together write the same keys.
const throttledDelayMs = 1000;
const maxThrottledRetries = 4;
const slowestBytesPerMs = 200;

const advice: Record<string, string> = {
  InvalidAccessKeyId: 'check S3_ACCESS_KEY',
  SignatureDoesNotMatch: 'check S3_SECRET_KEY and S3_REGION',
  AccessDenied: 'check S3_ACCESS_KEY, and that it may list, read, write and delete in the bucket',
  NoSuchBucket: 'create the bucket, or correct S3_URL',
  AuthorizationHeaderMalformed: 'check S3_REGION',
  PermanentRedirect: "put the bucket's own region in S3_URL",
  RequestTimeTooSkewed: "set this machine's clock",
};

/** Only the status and the code are told, since the rest of the answer may repeat the access key. */
class S3Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
  ) {
    super([`it answers ${status} ${code}`.trim(), advice[code]].filter(Boolean).join('; '));
  }
}

export function storageAway(cause: unknown): Outage {
  return new Outage('storage', 'Cannot use the bucket at S3_URL', { cause });
}

/** Nothing when another try is not worth it. */
function retryDelayMs(error: unknown, retries: number): number | undefined {
  if (error instanceof TimeLimitError) return undefined;
  if (!(error instanceof S3Refusal)) return retryDelaysMs[retries];

  // At random, so that those who have collided do not collide again.
  const isThrottled = error.status === 429 || error.code === 'SlowDown';
  if (isThrottled) return retries < maxThrottledRetries ? throttledDelayMs * (1.1 + Math.random() / 2) : undefined;
  return error.status >= 500 ? retryDelaysMs[retries] : undefined;
}

/** The limit is on each wait for the store, so a visitor may take the file as slowly as they like. */
async function* chunksOf({ body }: Response, silenceLimitMs: number): AsyncIterable<Uint8Array> {
  const reader = body?.getReader();
  while (reader) {
    const { done, value } = await within(silenceLimitMs, reader.read()).catch((cause) => {
      throw storageAway(cause);
    });
    if (done) return;
    yield value;
  }
}

interface S3Answer {
  headers: Headers;
  body: Readable;
}

export type S3Client = ReturnType<typeof s3Client>;

/** Gives the function that sends a signed request. That gives the answer, or nothing for an unknown key. */
export function s3Client({ accessKey, secretKey, region }: S3Settings, silenceLimitMs: number) {
  const signer = new AwsClient({ accessKeyId: accessKey, secretAccessKey: secretKey, service: 's3', region });

  async function attempt(method: string, url: string, body?: Buffer<ArrayBuffer>): Promise<S3Answer> {
    // With the hash, the store refuses a file that was damaged on the way.
    const headers = body && { 'x-amz-content-sha256': createHash('sha256').update(body).digest('hex') };
    const signed = await signer.sign(url, { method, headers });

    const connection = new AbortController();
    const sending = fetch(url, {
      method,
      headers: signed.headers,
      body,
      redirect: 'manual',
      signal: connection.signal,
    });
    // A write gets longer: its bytes must travel, and a store may first have to make room.
    const limitMs = body ? 2 * silenceLimitMs + Math.round(body.length / slowestBytesPerMs) : silenceLimitMs;
    const response = await within(limitMs, sending).catch((error) => {
      connection.abort();
      throw error;
    });

    const answer = Readable.from(chunksOf(response, silenceLimitMs), { objectMode: false });
    answer.once('close', () => connection.abort());
    if (!response.ok) throw new S3Refusal(response.status, readErrorCode(await text(answer)));
    if (method !== 'POST') return { headers: response.headers, body: answer };

    // A store that joins a file's parts answers 200 at once, and only then says whether it could.
    const outcome = await text(answer);
    const code = readErrorCode(outcome);
    if (code) throw new S3Refusal(500, code);
    return { headers: response.headers, body: Readable.from([outcome]) };
  }

  return async (
    method: 'GET' | 'PUT' | 'POST' | 'DELETE',
    url: string,
    body?: Buffer<ArrayBuffer>,
  ): Promise<S3Answer | undefined> => {
    for (let retries = 0; ; retries += 1) {
      try {
        return await attempt(method, url, body);
      } catch (error) {
        const isWrite = method === 'PUT' || method === 'POST';
        if (error instanceof S3Refusal && error.code === 'NoSuchKey' && !isWrite) return undefined;
        const delayMs = retryDelayMs(error, retries);
        if (!delayMs) throw storageAway(error);
        await setTimeout(delayMs);
      }
    }
  };
}
