import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import tar from 'tar-stream';
import { checksumLine, entryNames } from './format.ts';

/** Await each call before the next. */
export interface ArchiveWriter {
  addText(name: string, text: string): Promise<void>;
  addStream(name: string, size: number, content: Readable): Promise<void>;
}

const ownerOnly = 0o600;

/** Streams what `fill` adds into a new gzipped tar file, and ends it with the checksums. */
export async function writeArchive(file: string, fill: (archive: ArchiveWriter) => Promise<void>): Promise<void> {
  const pack = tar.pack();
  const checksums: string[] = [];

  async function addStream(name: string, size: number, content: Readable): Promise<void> {
    const hash = createHash('sha256');
    async function* hashed(chunks: AsyncIterable<Buffer>) {
      for await (const chunk of chunks) {
        hash.update(chunk);
        yield chunk;
      }
    }
    await pipeline(content, hashed, pack.entry({ name, size, mode: ownerOnly }));
    checksums.push(checksumLine(hash.digest('hex'), name));
  }

  function addText(name: string, text: string): Promise<void> {
    const bytes = Buffer.from(text);
    return addStream(name, bytes.length, Readable.from([bytes]));
  }

  async function addAll(): Promise<void> {
    try {
      await fill({ addText, addStream });
      await addText(entryNames.checksums, checksums.join(''));
      pack.finalize();
    } catch (error) {
      pack.destroy(error instanceof Error ? error : undefined);
      throw error;
    }
  }

  // A failure on either side stops the other. The pipeline comes first, since it reports whichever began it.
  const output = createWriteStream(file, { flags: 'wx', mode: ownerOnly, flush: true });
  const outcomes = await Promise.allSettled([pipeline(pack, createGzip(), output), addAll()]);
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}
