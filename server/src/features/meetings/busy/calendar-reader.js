// @ts-check
// The child process of read-calendar.ts. It is plain JavaScript, so that it also runs from the source, unbuilt.
import { busyTimes } from './reader/busy-times.js';

process.once('message', (/** @type {import('./reader/busy-times.js').Task} */ task) => {
  process.send?.(busyTimes(task));
});
