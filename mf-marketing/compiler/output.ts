import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { contentHashLength } from '@brace/contract';
import type { CompiledContent } from '@brace/tooling';

export function hashOf(...parts: (Buffer | string)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part);
  return hash.digest('hex').slice(0, contentHashLength);
}

/** `Our Office.JPG` gives `our-office`, so that a download and an image search still have a name to go by. */
export function stemOf(file: string): string {
  const words = path
    .parse(file)
    .name.normalize('NFD')
    .replace(/\p{Mark}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return words?.join('-').slice(0, 40) ?? 'file';
}

/** The files that the content needs beside the code. Each is named after what it holds. */
export class Output {
  readonly files: CompiledContent['files'] = new Map();

  addJson(stem: string, value: unknown): string {
    const content = Buffer.from(JSON.stringify(value));
    const name = `${stem}.${hashOf(content)}.json`;
    this.files.set(name, { size: content.length, read: async () => content });
    return name;
  }

  /** It stays where it is, and is read again only if the last build lacks it. */
  addFile(name: string, size: number, location: string): string {
    this.files.set(name, { size, read: () => readFile(location) });
    return name;
  }
}
