import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** The variables with which a portal starts that far from now. */
export function clockAhead(ms) {
  return { CLOCK_AHEAD_MS: String(ms), NODE_OPTIONS: `--import=${new URL('moved-clock.js', import.meta.url)}` };
}

/** A clock that starts at this instant, and runs. Every portal and command that is given its `variables` reads it. */
export function outsideClock(folder, instant) {
  const file = join(folder, 'clock');
  let aheadMs = Date.parse(instant) - Date.now();

  return {
    now: () => Date.now() + aheadMs,
    variables: () => ({ ...clockAhead(aheadMs), CLOCK_FILE: file }),
    /** The portals follow a moment later, and then run their jobs. */
    moveTo(later, portals) {
      aheadMs = Date.parse(later) - Date.now();
      writeFileSync(file, String(aheadMs));
      for (const portal of portals) process.kill(portal.pid(), 'SIGUSR2');
    },
  };
}
