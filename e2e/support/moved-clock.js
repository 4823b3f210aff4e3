// Loaded before the portal with `--import`, so that its days can pass. The product itself has no such switch.
import { readFileSync } from 'node:fs';

let aheadMs = Number(process.env.CLOCK_AHEAD_MS);

globalThis.Date = new Proxy(Date, {
  construct: (RealDate, parts, subclass) =>
    Reflect.construct(RealDate, parts.length > 0 ? parts : [RealDate.now() + aheadMs], subclass),
  get: (RealDate, name) => (name === 'now' ? () => RealDate.now() + aheadMs : RealDate[name]),
});

const intervals = new Map();
const { setInterval: startInterval, clearInterval: endInterval } = globalThis;

globalThis.setInterval = (callback, ms, ...args) => {
  const timer = startInterval(callback, ms, ...args);
  intervals.set(timer, () => callback(...args));
  return timer;
};

globalThis.clearInterval = (timer) => {
  intervals.delete(timer);
  endInterval(timer);
};

// The time jumps, and so every interval is due. Instances that get the signal together run their jobs together.
process.on('SIGUSR2', () => {
  aheadMs = Number(readFileSync(process.env.CLOCK_FILE, 'utf8'));
  for (const callback of [...intervals.values()]) callback();
});
