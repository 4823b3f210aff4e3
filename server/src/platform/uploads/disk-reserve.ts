import { statfs } from 'node:fs/promises';
import { ApiError } from '../http/api-error.ts';

const reserveBytes = 500 * 1024 * 1024;
const maxShareOfDisk = 0.2;

/** What all the uploads under way have yet to write, which the disk still counts as free. */
let claimedByAll = 0;

/** One call's claim on the disk. Uploads stop short of a reserve, so that the database can go on. */
export class DiskClaim {
  private claimed = 0;

  constructor(private readonly folder: string) {}

  async add(bytes: number): Promise<void> {
    this.claimed += bytes;
    claimedByAll += bytes;
    // Read before the disk is, so that bytes which are written meanwhile count twice rather than not at all.
    const needed = claimedByAll;

    const { bavail, blocks, bsize } = await statfs(this.folder);
    const reserve = Math.min(reserveBytes, blocks * bsize * maxShareOfDisk);
    // Some network and sandbox file systems report no size.
    if (blocks > 0 && bavail * bsize - needed < reserve) {
      throw new ApiError(
        503,
        'storageUnavailable',
        'There is no room for more files. Send it without them, or try later.',
      );
    }
  }

  release(bytes = this.claimed): void {
    this.claimed -= bytes;
    claimedByAll -= bytes;
  }
}
