import type { Readable } from 'node:stream';

export interface StoredFile {
  key: string;
  size: number;
}

/** Keeps bytes under keys such as `releases/abc.json`. Callers build keys from checked names only. */
export interface FileStore {
  read(key: string): Promise<Buffer | undefined>;
  /** For a file that is too large to hold in memory. */
  stream(key: string): Promise<Readable | undefined>;
  /** Nothing when there is no such file. */
  sizeOf(key: string): Promise<number | undefined>;
  /** Whether there is a file for each of the keys, which all start with `prefix`. */
  hasAll(prefix: string, keys: string[]): Promise<boolean>;
  /** The file appears whole or not at all. */
  write(key: string, content: Buffer | string | Readable): Promise<void>;
  /** Succeeds also when there is no such file. */
  remove(key: string): Promise<void>;
  /** The finished files whose keys start with `prefix`, in no particular order. */
  list(prefix: string): AsyncIterable<StoredFile>;
  /** Fails, and says why, when the store is away or full. */
  check(): Promise<void>;
}
