import { fork } from 'node:child_process';
import { mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { RenderJob, RenderResult } from '@brace/contract';
import type { StoredArtifact } from './artifact-store.ts';
import { Refusal } from './refusal.ts';

const baseSeconds = 60;
const contentPagesPerSecond = 5;
/** Below this many, the child ends before optimised code would have paid for its compiling. */
const pagesWorthOptimising = 20;
const memoryLimitMb = 512;
const keptErrorOutput = 2000;

// Node renamed the flag in version 22, and each version refuses the other name.
const permissionFlag = process.allowedNodeEnvironmentFlags.has('--permission')
  ? '--permission'
  : '--experimental-permission';

function runConfined(folder: string, job: RenderJob): Promise<RenderResult> {
  const contentPages = job.content?.pages.length ?? 0;
  const timeLimitSeconds = baseSeconds + Math.floor(contentPages / contentPagesPerSecond);
  const child = fork(join(folder, `${job.shell.name}.cjs`), {
    cwd: folder,
    env: { TZ: 'UTC' },
    execArgv: [
      permissionFlag,
      `--allow-fs-read=${folder}`,
      `--max-old-space-size=${memoryLimitMb}`,
      ...(contentPages < pagesWorthOptimising ? ['--no-opt'] : []),
      '--no-warnings',
    ],
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    timeout: timeLimitSeconds * 1000,
    killSignal: 'SIGKILL',
  });
  let result: RenderResult | undefined;
  let errorOutput = '';

  child.stderr?.on('data', (chunk) => {
    errorOutput = (errorOutput + chunk).slice(-keptErrorOutput);
  });
  child.once('message', (message: RenderResult) => {
    result = message;
    child.kill('SIGKILL');
  });

  return new Promise((resolve, reject) => {
    child.once('error', reject);
    child.once('close', () => {
      const failure = child.killed ? `it took more than ${timeLimitSeconds} s` : `it crashed: ${errorOutput}`;
      resolve(result ?? { failure });
    });
    // A child that dies before it has read the job is reported above, with its own words.
    child.send(job, () => undefined);
  });
}

/**
 * Renders every page in a child process, because the serving process never runs a package's code.
 * The child can read nothing but these bundles, write nothing, and gets no secrets.
 */
export async function prerender(artifacts: StoredArtifact[], job: RenderJob) {
  const folder = await realpath(await mkdtemp(join(tmpdir(), 'portal-prerender-')));
  try {
    for (const { manifest, nodeBundle } of artifacts) await writeFile(join(folder, `${manifest.name}.cjs`), nodeBundle);
    const result = await runConfined(folder, job);
    if ('failure' in result) throw new Refusal(`Prerendering failed: ${result.failure}`);
    return result;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
