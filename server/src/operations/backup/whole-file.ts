import { randomUUID } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';

/** `write` fills a draft beside the file, which then appears whole or not at all. */
export async function writeWholeFile(file: string, mayReplace: boolean, write: (draft: string) => Promise<void>) {
  if (!existsSync(dirname(file))) throw new Error(`there is no folder ${dirname(file)}`);
  refuseToReplace(file, mayReplace);

  const draft = `${file}.${randomUUID().slice(0, 8)}.partial`;
  try {
    await write(draft);
    // Once more, since writing takes a while. A hard link would be exact, but many backup drives have none.
    refuseToReplace(file, mayReplace);
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
  await syncFolder(dirname(file));
}

function refuseToReplace(file: string, mayReplace: boolean): void {
  const existing = statSync(file, { throwIfNoEntry: false });
  if (existing && !existing.isFile()) throw new Error('that is a folder or a device; name a file');
  if (existing && !mayReplace) throw new Error('the file exists; choose another name, or pass --force to replace it');
}

/** Makes the new name outlast a power cut, where the system can. Windows and some network drives cannot. */
async function syncFolder(path: string): Promise<void> {
  const folder = await open(path).catch(() => undefined);
  await folder?.sync().catch(() => {});
  await folder?.close();
}
