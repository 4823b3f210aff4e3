import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { rootDir } from '../workspace.ts';

function sourceFiles(folder: string): string[] {
  if (!existsSync(path.join(rootDir, folder))) return [];
  return readdirSync(path.join(rootDir, folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.endsWith('.test.ts'))
    .map((entry) => path.relative(rootDir, path.join(entry.parentPath, entry.name)));
}

/** Changes whenever anything that goes into the package's build does. */
export function sourceFingerprint(name: string): string {
  const files = [
    'pnpm-lock.yaml',
    `${name}/rspack.config.ts`,
    ...[`${name}/src`, `${name}/compiler`, 'contract/src', 'tooling/src/preset'].flatMap(sourceFiles),
    ...(name === 'server' ? ['site.config.json', 'tooling/src/commands/chromium.ts'] : sourceFiles('shared-ui/src')),
  ];
  const hash = createHash('sha256');
  for (const file of files.sort()) hash.update(`${file}\0`).update(readFileSync(path.join(rootDir, file)));
  return hash.digest('hex');
}
