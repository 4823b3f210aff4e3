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

/** Follows a commit's id when the checkout had changes on top of it. */
export const dirtyMark = '-dirty';

function runGit(dir: string, args: string[]) {
  return existsSync(join(dir, '.git')) ? spawnSync('git', args, { cwd: dir, encoding: 'utf8' }) : undefined;
}

function git(...args: string[]): string {
  return runGit(rootDir, args)?.stdout?.trim() ?? '';
}

/** Whether what is checked out builds on that commit. A shallow clone or an installed package may not know. */
export function holdsCommit(commit: string, dir = rootDir): boolean | undefined {
  // It is another machine's text, which must not pass for an option or a branch.
  if (!/^[0-9a-f]{7,64}$/.test(commit)) return undefined;
  if (runGit(dir, ['merge-base', '--is-ancestor', commit, 'HEAD'])?.status === 0) return true;

  const hasFullHistory = runGit(dir, ['rev-parse', '--is-shallow-repository'])?.stdout?.trim() === 'false';
  return hasFullHistory ? false : undefined;
}

export function currentCommit(): string {
  const commit = git('rev-parse', '--short=12', 'HEAD');
  return commit && git('status', '--porcelain') ? commit + dirtyMark : commit;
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
