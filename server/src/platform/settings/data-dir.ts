import { mkdir } from 'node:fs/promises';

/** For its owner alone, since it holds the clients' records. */
export async function createDataDir(dataDir: string): Promise<void> {
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
  } catch (cause) {
    throw new Error(`Cannot use ${dataDir} as DATA_DIR`, { cause });
  }
}
