import { execFile, execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect } from '@playwright/test';
import { copyFolder } from './copy-folder.ts';
import { rootDir } from './portal.ts';

export function builtVersions(dir) {
  const packages = join(dir, 'dist/packages');
  const versionOf = (name) => JSON.parse(readFileSync(join(packages, name, 'manifest.json'), 'utf8')).version;
  return Object.fromEntries(readdirSync(packages).map((name) => [name, versionOf(name)]));
}

const lockfileOf = (dir) => readFileSync(join(dir, 'pnpm-lock.yaml'), 'utf8');

/** A copy of the working tree as a fresh clone would have it, whose source a test may edit. */
export function copyCheckout() {
  const dir = mkdtempSync(join(tmpdir(), 'portal-clone-'));
  const files = execFileSync('git', ['ls-files', '--cached', '--others', '--exclude-standard'], {
    cwd: rootDir,
    encoding: 'utf8',
  });
  const copied = files
    .trim()
    .split('\n')
    .filter((each) => existsSync(join(rootDir, each)));
  for (const file of copied) cpSync(join(rootDir, file), join(dir, file));
  const originals = new Map();
  const added = new Set();

  /** Never rejects: the exit code is part of the result. */
  function run([program, ...args], env = {}) {
    return new Promise((resolve) => {
      execFile(program, args, { cwd: dir, env: { ...process.env, ...env } }, (error, stdout, stderr) =>
        resolve({ code: error?.code ?? 0, stdout, output: stdout + stderr }),
      );
    });
  }

  async function succeed(command, env = {}) {
    const result = await run(command, env);
    expect(result.code, result.output).toBe(0);
    return result;
  }

  return {
    dir,
    run,
    succeed,
    /** Brings the working tree's build, except for the `unbuilt` packages. */
    copyBuild({ unbuilt = [] } = {}) {
      const dist = join(dir, 'dist');
      rmSync(dist, { recursive: true, force: true });
      copyFolder(join(rootDir, 'dist'), dist);
      for (const name of unbuilt)
        rmSync(join(dist, name === 'server' ? 'portal.js' : `packages/${name}`), { recursive: true });
    },
    hasOwnLockfile: () => lockfileOf(dir) !== lockfileOf(rootDir),
    /** Makes it a git repository, with one commit that also holds the named `ignored` folders. */
    async commit(...ignored) {
      const git = (...args) => succeed(['git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args]);
      await git('init');
      await git('add', '.');
      for (const folder of ignored) await git('add', '--force', folder);
      await git('commit', '--message=Everything');
    },
    edit(file, from, to) {
      const source = readFileSync(join(dir, file), 'utf8');
      expect(source).toContain(from);
      if (!originals.has(file)) originals.set(file, source);
      writeFileSync(join(dir, file), source.replace(from, to));
    },
    add(file, content) {
      added.add(file);
      mkdirSync(dirname(join(dir, file)), { recursive: true });
      writeFileSync(join(dir, file), content);
    },
    /** Until the edits are undone, the folder has no files. */
    empty(folder) {
      for (const file of copied.filter((each) => each.startsWith(folder))) {
        originals.set(file, readFileSync(join(dir, file)));
        rmSync(join(dir, file));
      }
    },
    undoEdits() {
      for (const file of added) rmSync(join(dir, file), { force: true });
      added.clear();
      for (const [file, source] of originals) writeFileSync(join(dir, file), source);
      originals.clear();
    },
    remove: () => rmSync(dir, { recursive: true }),
  };
}
