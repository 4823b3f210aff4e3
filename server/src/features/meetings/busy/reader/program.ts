// The child process of read-calendar.ts, which is built as calendar-reader.js.
import { busyTimes, type Task } from './busy-times.ts';

process.once('message', (task: Task) => process.send?.(busyTimes(task)));
