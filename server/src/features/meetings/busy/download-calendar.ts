import { unescape as decodeLeniently } from 'node:querystring';
import { CalendarFailure } from './calendar-failure.ts';

const mostBytes = 20 * 1024 * 1024;
const timeLimitMs = 20_000;

/** `fetch` refuses a login in the address. As a header, it also stays behind when a redirect leads to another host. */
function requestFor(address: string) {
  const url = new URL(address);
  const headers = new Headers({ accept: 'text/calendar, */*;q=0.1' });
  if (url.username || url.password) {
    const login = decodeLeniently(`${url.username}:${url.password}`);
    headers.set('authorization', `Basic ${Buffer.from(login).toString('base64')}`);
    url.username = '';
    url.password = '';
  }
  return { url, headers };
}

async function download(address: string, signal: AbortSignal): Promise<Buffer> {
  const { url, headers } = requestFor(address);
  const response = await fetch(url, { headers, signal });
  if (!response.ok) throw new CalendarFailure('refused', response.status);

  const chunks: Uint8Array[] = [];
  let size = 0;
  // Counted as it is unpacked, whatever the headers say.
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > mostBytes) throw new CalendarFailure('tooLarge');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Fails only with a `CalendarFailure`. */
export async function downloadCalendar(address: string, stopping: AbortSignal): Promise<Buffer> {
  const ended = new AbortController();
  const end = () => ended.abort();
  const limit = setTimeout(end, timeLimitMs);
  stopping.addEventListener('abort', end);

  try {
    stopping.throwIfAborted();
    return await download(address, ended.signal);
  } catch (error) {
    if (error instanceof CalendarFailure) throw error;
    throw new CalendarFailure(ended.signal.aborted ? 'timedOut' : 'unreachable');
  } finally {
    clearTimeout(limit);
    stopping.removeEventListener('abort', end);
    // It closes the connection of an answer that was not read to its end.
    end();
  }
}
