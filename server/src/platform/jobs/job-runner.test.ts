import { setImmediate } from 'node:timers/promises';
import { describe, expect, it, vi } from 'vitest';
import { dayMs, hourMs } from '../time/clock.ts';
import { JobRunner } from './job-runner.ts';

function createRunner(...runs) {
  let nowMs = Date.parse('2027-03-01T14:00:00.000Z');
  const log = { error: vi.fn() };
  const jobs = runs.map((run, index) => ({ name: `job ${index}`, everyMs: hourMs, run }));
  const runner = new JobRunner(jobs, { clock: () => new Date(nowMs) }, log);

  async function tickAfter(ms) {
    nowMs += ms;
    runner.startDue();
    await setImmediate();
  }
  return { runner, log, tickAfter };
}

describe('a job', () => {
  it('runs at the start, and once when its period has passed, however long ago', async () => {
    const run = vi.fn();
    const { tickAfter } = createRunner(run);
    const counts = [];

    for (const ms of [0, hourMs - 1, 1, 90 * dayMs, 0]) {
      await tickAfter(ms);
      counts.push(run.mock.calls.length);
    }

    expect(counts).toEqual([1, 1, 2, 3, 3]);
  });

  it('does not wait for the old time after the clock was put back', async () => {
    const run = vi.fn();
    const { tickAfter } = createRunner(run);

    for (const ms of [0, -30 * dayMs, hourMs]) await tickAfter(ms);

    expect(run).toHaveBeenCalledTimes(3);
  });

  it('is logged when it fails, and tried again in its next period', async () => {
    const err = new Error('The database is away');
    const { tickAfter, log } = createRunner(vi.fn().mockRejectedValue(err));

    for (const ms of [0, 1, hourMs]) await tickAfter(ms);

    expect(log.error.mock.calls).toEqual(Array(2).fill([{ err, job: 'job 0' }, 'job failed']));
  });

  it('never runs twice at once, holds up no other, and is waited for by a stop', async () => {
    let finish;
    const slow = vi.fn(
      () =>
        new Promise((resolve) => {
          finish = resolve;
        }),
    );
    const [quick, stopped] = [vi.fn(), vi.fn()];
    const { runner, tickAfter } = createRunner(slow, quick);

    for (const ms of [0, hourMs]) await tickAfter(ms);
    const stopping = runner.stop().then(stopped);
    await setImmediate();

    expect([slow, quick, stopped].map(({ mock }) => mock.calls.length)).toEqual([1, 2, 0]);
    finish();
    await stopping;
  });
});
