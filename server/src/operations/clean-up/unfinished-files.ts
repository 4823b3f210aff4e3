import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { walkFolder } from '../../platform/files/walk-folder.ts';
import { dayMs } from '../../platform/time/clock.ts';

// By their names too, in case DATA_DIR is a folder that holds somebody else's files.
const places = [
  { folder: 'incoming/', name: /^incoming\/[\da-f-]{36}$/ },
  { folder: 'files/', name: /\.partial$/ },
  { folder: 'mail/', name: /\.partial$/ },
];

/** Removes what a process was writing to the data folder when it was killed, and gives the number of files. */
export async function removeUnfinishedFiles(dataDir: string, now: Date): Promise<number> {
  const cutoff = new Date(now.getTime() - dayMs);
  let removed = 0;

  for (const { folder, name } of places) {
    for await (const { key, modifiedAt } of walkFolder(dataDir, folder, name)) {
      if (modifiedAt > cutoff) continue;
      await rm(join(dataDir, key), { force: true });
      removed += 1;
    }
  }
  return removed;
}
