import { readFile } from 'node:fs/promises';

/** Gives undefined when there is no such file. */
export async function readTextFile(file: string): Promise<string | undefined> {
  try {
    // Unlike readFile's own decoding, this drops the byte-order mark that Windows editors write.
    return new TextDecoder('utf-8', { fatal: true }).decode(await readFile(file));
  } catch (cause) {
    const code = cause instanceof Error && 'code' in cause && cause.code;
    if (code === 'ENOENT') return undefined;
    if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA') throw new Error(`Please save ${file} with the encoding UTF-8`);
    throw new Error(`Cannot read ${file}`, { cause });
  }
}
