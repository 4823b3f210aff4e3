import { readFileSync } from 'node:fs';
import path from 'node:path';
import { rootDir } from '../workspace.ts';
import { runBrowserTests } from './browser-tests.ts';
import { run as build } from './build.ts';
import { runTool } from './processes.ts';

/** `.gitattributes` prevents them in a new clone, but Git does not rewrite the files of an older one. */
function refuseWindowsLineEndings(): void {
  if (!readFileSync(path.join(rootDir, 'tsconfig.json'), 'utf8').includes('\r\n')) return;
  throw new Error(
    'This checkout has CRLF line endings, and the tests need LF. Clone it again, or commit your work and run:\n' +
      '  git rm -r --cached --quiet .\n  git reset --hard',
  );
}

async function checkSource(): Promise<void> {
  await runTool('biome check --error-on-warnings .');
  await runTool('tsc --build');
  await runTool('knip');
}

export async function run(args: string[]): Promise<void> {
  if (args.includes('--help'))
    return console.log('Usage: npm test\nRuns lint, types, dead code, unit, API and browser tests.');

  refuseWindowsLineEndings();
  // Side by side, since none of the three keeps two cores busy. A failure waits, so that nothing is left running.
  const outcomes = await Promise.allSettled([checkSource(), build(), runTool('vitest run')]);
  const failures = outcomes.flatMap((outcome) => (outcome.status === 'rejected' ? [outcome.reason.message] : []));
  if (failures.length > 0) throw new Error(failures.join('\n'));

  await runBrowserTests(['site']);
}
