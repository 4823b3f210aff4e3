import type { Reads } from '@brace/contract';
import { ApiFailure, request } from '@brace/shared-ui/runtime';
import type { QueryFunctionContext } from '@tanstack/react-query';
import { callUrl, type UrlParts } from './call-url.ts';
import { silenceLimitMs } from './read.ts';

/** How often an open record is asked for. Asking works through any proxy and with any number of instances. */
export const followMs = 5000;

type Asker = Pick<QueryFunctionContext, 'client' | 'queryKey' | 'signal'>;

interface TaggedAnswer {
  tag?: string;
  answer: unknown;
}

// Not the browser's cache, which would write them to the disk. They go with their query, so a logout drops them too.
const answersByQuery = new WeakMap<object, Map<string, TaggedAnswer>>();

/** By URL, since a list has several pages. */
function lastAnswersOf({ client, queryKey }: Asker): Map<string, TaggedAnswer> {
  const query = client.getQueryCache().find({ queryKey });
  const answers = (query && answersByQuery.get(query)) ?? new Map();
  if (query) answersByQuery.set(query, answers);
  return answers;
}

/** A proxy's error page is no JSON. */
function parseBody(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

async function readWithTag(url: string, knownTag: string | undefined, signal: AbortSignal): Promise<TaggedAnswer> {
  let tag: string | undefined;
  const answer = await request({
    url,
    signal,
    timeout: silenceLimitMs,
    headers: { 'If-None-Match': knownTag },
    // The shell's `request` gives only the body, and may be of an older release. This sees the headers under any.
    transformResponse(text, headers) {
      tag = headers.etag;
      return parseBody(text);
    },
  });
  return { tag, answer };
}

/** As `read`, for a query that asks again and again: the server does not send what the query has already. */
export function poll<Path extends keyof Reads>(
  path: Path,
  input: Reads[Path]['input'],
  asker: Asker,
): Promise<Reads[Path]['answer']>;
export async function poll(path: string, input: UrlParts, asker: Asker) {
  const url = callUrl(path, input);
  const lastAnswers = lastAnswersOf(asker);
  const last = lastAnswers.get(url);

  try {
    const fresh = await readWithTag(url, last?.tag, asker.signal);
    lastAnswers.set(url, fresh);
    return fresh.answer;
  } catch (error) {
    if (last && error instanceof ApiFailure && error.status === 304) return last.answer;
    lastAnswers.delete(url);
    throw error;
  }
}
