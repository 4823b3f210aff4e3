import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
// The whole contract takes longer to load than this command needs to find that nothing has changed.
import { artifactLayout } from '@brace/contract/artifact-names';
import { artifactsDir, distDir, packageDir, portalProgram, remoteNames } from '../workspace.ts';
import { runTool } from './processes.ts';
import { sourceFingerprint } from './source-fingerprint.ts';

const stampsDir = path.join(distDir, '.fingerprints');

async function buildIfChanged(name: string) {
  const stamp = path.join(stampsDir, name);
  const product = name === 'server' ? portalProgram : path.join(artifactsDir, name, artifactLayout.manifest);
  const fingerprint = sourceFingerprint(name);
  if (existsSync(product) && existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return;

  console.log(`Building ${name}`);
  rmSync(stamp, { force: true });
  await runTool('rspack build', packageDir(name));
  writeFileSync(stamp, fingerprint);
}

/** Builds the named packages, or all of them, each in a process of its own. */
export async function run(requested: string[] = []): Promise<void> {
  const known = ['server', 'shell', ...remoteNames()];
  if (requested.includes('--help')) return console.log(`Usage: npm run build [-- ${known.join(' | ')} …]`);
  const unknown = requested.find((name) => !known.includes(name));
  if (unknown) throw new Error(`There is no package "${unknown}". Choose from ${known.join(', ')}.`);

  mkdirSync(stampsDir, { recursive: true });
  mkdirSync(artifactsDir, { recursive: true });
  const deleted = readdirSync(artifactsDir).filter((name) => !known.includes(name));
  for (const name of deleted) rmSync(path.join(artifactsDir, name), { recursive: true });

  for (const name of requested.length > 0 ? requested : known) await buildIfChanged(name);
}
