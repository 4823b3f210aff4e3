import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import tar, { type Header } from 'tar-stream';
import { checksumLine, entryNames, fileKeyOf, isSafeName } from './format.ts';

type Visit = (name: string, content: AsyncIterable<Buffer>) => Promise<void>;

// Only stored files are streamed. Every other entry is read into memory.
const largestTextBytes = 256 * 1024 * 1024;

/**
 * Shows each entry to `visit`, which need not read it. Only at the end is it known that the archive is whole.
 * Gives its checksums, which identify the content.
 */
export async function readArchive(file: string, visit: Visit): Promise<string> {
  const extract = tar.extract();
  const unpacking = pipeline(createReadStream(file), createGunzip(), extract);
  // A failure also reaches the loop, which then does not get as far as awaiting this.
  unpacking.catch(() => {});

  const found = new Map<string, string>();
  let listed: string | undefined;

  for await (const entry of extract) {
    const { name } = entry.header;
    refuseOddEntry(entry.header);
    if (found.has(name) || listed !== undefined) throw new Error(`${name} is one entry too many`);

    const content = entry as AsyncIterable<Buffer>;
    if (name === entryNames.checksums) listed = await text(content);
    else found.set(name, checksumLine(await visitAndHash(name, content, visit), name));
  }
  await unpacking;

  if (listed === undefined) throw new Error('it ends before its checksums');
  compareChecksums(found, listed);
  return listed;
}

function refuseOddEntry({ name, type, size }: Header): void {
  if (!isSafeName(name)) throw new Error(`the entry name ${JSON.stringify(name)} is unsafe`);
  if (type !== 'file') throw new Error(`${name} is not a plain file`);
  if (!fileKeyOf(name) && size > largestTextBytes) throw new Error(`${name} is too large`);
}

async function visitAndHash(name: string, entry: AsyncIterable<Buffer>, visit: Visit): Promise<string> {
  const hash = createHash('sha256');
  async function* hashed() {
    for await (const chunk of entry) {
      hash.update(chunk);
      yield chunk;
    }
  }

  const content = hashed();
  await visit(name, content);
  for await (const _unread of content);
  return hash.digest('hex');
}

function compareChecksums(found: Map<string, string>, listed: string): void {
  const lines = new Set(listed.split(/(?<=\n)/));
  for (const [name, line] of found) {
    if (!lines.delete(line)) throw new Error(`${name} does not match its checksum`);
  }
  const [unmatched] = lines;
  if (unmatched) throw new Error(`${unmatched.replace(/^\w+/, '').trim()} is missing`);
}
