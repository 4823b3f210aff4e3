import { fork } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { CalendarFailure } from './calendar-failure.ts';
import type { Reading, Task } from './reader/busy-times.ts';

// The build puts it beside the program.
const program = fileURLToPath(new URL('calendar-reader.js', import.meta.url));

const timeLimitMs = 30_000;
const heapMb = 256;
// Every look at the slots reads them all.
const mostSpans = 10_000;

/** Rules can take any time and memory, so a child process works them out. It gets no secrets, and its output is dropped. */
export async function readCalendar(task: Task, stopping: AbortSignal): Promise<Reading> {
  const child = fork(program, {
    env: { TZ: 'UTC' },
    execArgv: [`--max-old-space-size=${heapMb}`],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    signal: stopping,
    timeout: timeLimitMs,
    killSignal: 'SIGKILL',
  });

  const reading = await new Promise<Reading | null>((resolve, reject) => {
    const fail = () => reject(new CalendarFailure('tooComplex'));
    child.on('message', resolve).on('error', fail).on('close', fail);
    child.send(task);
  }).finally(() => child.kill('SIGKILL'));

  if (!reading) throw new CalendarFailure('notCalendar');
  if (reading.times.length > mostSpans) throw new CalendarFailure('tooComplex');
  return reading;
}
