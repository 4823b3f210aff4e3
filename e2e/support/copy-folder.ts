import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';

/** Adds what is in one folder to another. A run copies a hundred thousand files, and `fs.cp` takes ten times as long. */
export function copyFolder(from, to) {
  mkdirSync(to, { recursive: true });
  execFileSync('cp', ['-R', `${from}/.`, to]);
}
