import { portalProgram } from '../workspace.ts';
import { run as build } from './build.ts';
import { handOverToNode } from './processes.ts';

// As in the systemd unit, which gives the reasons. Both are read before the server's own code runs.
const allocator = { MALLOC_MMAP_THRESHOLD_: '1048576' };
const smallYoungGeneration = '--max-semi-space-size=8';

export async function run(args: string[]): Promise<void> {
  await build(args.includes('--help') ? ['server'] : []);
  handOverToNode([smallYoungGeneration, portalProgram, 'start', ...args], allocator);
}
