import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { hostname, userInfo } from 'node:os';
import { join } from 'node:path';
import { type Artifact, readBuiltArtifact } from '../../site/releases/artifact.ts';
import { packagesDir } from '../portal/open-portal.ts';

const rootDir = join(packagesDir, '../..');
const launcher = join(rootDir, 'tooling/run.js');

/** An installed portal has no source, only its builds. */
export const isCheckout = existsSync(launcher);

function git(...args: string[]): string {
  if (!existsSync(join(rootDir, '.git'))) return '';
  return spawnSync('git', args, { cwd: rootDir, encoding: 'utf8' }).stdout?.trim() ?? '';
}

export function currentCommit(): string {
  const commit = git('rev-parse', '--short=12', 'HEAD');
  return commit && git('status', '--porcelain') ? `${commit}-dirty` : commit;
}

export function currentActor(): string {
  return process.env.GITHUB_ACTOR || git('config', 'user.name') || `${userInfo().username}@${hostname()}`;
}

export function releasablePackages(): string[] {
  if (!isCheckout) return readdirSync(packagesDir);
  return ['shell', ...readdirSync(rootDir).filter((name) => existsSync(join(rootDir, name, 'src/remote.ts')))];
}

/** Builds the named packages and no others. */
export async function buildPackages(names: string[]): Promise<Artifact[]> {
  const known = releasablePackages();
  const unknown = names.find((name) => !known.includes(name));
  if (unknown === 'server') throw new Error('The server is not released this way: update it and restart it.');
  if (unknown) throw new Error(`There is no package "${unknown}". Choose from ${known.join(', ')}.`);

  if (names.length > 0 && isCheckout) {
    const { status } = spawnSync(process.execPath, [launcher, 'build', ...names], { stdio: 'inherit' });
    if (status !== 0) throw new Error('The build failed, so nothing was released.');
  }
  return Promise.all(names.map((name) => readBuiltArtifact(packagesDir, name)));
}
