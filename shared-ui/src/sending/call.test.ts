import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { type Call, makeCall } from './call.ts';

const loaded = 100 * 1024 * 1024;

function unansweredCall(): Promise<Call> {
  return new Promise((started) => void makeCall('key', (call) => new Promise(() => started(call))));
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it.each([
  ['that has stalled after 30 seconds', 0.5, 30_000],
  ['that is complete only after a second more for each MB', 1, 130_000],
])('gives up an upload %s', async (_case, progress, waitMs) => {
  const { signal, onUploadProgress } = await unansweredCall();
  onUploadProgress({ progress, loaded });

  vi.advanceTimersByTime(waitMs - 1);
  expect(signal.aborted).toBe(false);
  vi.advanceTimersByTime(1);
  expect(signal.aborted).toBe(true);
});
