import { portalProgram } from '../workspace.ts';
import { run as build } from './build.ts';
import { handOverToNode } from './processes.ts';

// As the systemd unit does. Otherwise glibc keeps memory that the server has freed, and it reads this before Node starts.
const allocator = { MALLOC_MMAP_THRESHOLD_: '1048576' };

export async function run(args: string[]): Promise<void> {
  await build(args.includes('--help') ? ['server'] : []);
  handOverToNode([portalProgram, 'start', ...args], allocator);
}
