import type { Settings } from '../settings/settings.ts';
import { diskFileStore } from './disk-file-store.ts';
import type { FileStore } from './file-store.ts';
import { s3FileStore } from './s3-file-store.ts';

export function chooseFileStore({ dataDir, s3 }: Pick<Settings, 'dataDir' | 's3'>): FileStore {
  return s3 ? s3FileStore(s3) : diskFileStore(dataDir);
}
