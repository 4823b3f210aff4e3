import { runBrowserTests } from './browser-tests.ts';
import { run as build } from './build.ts';

export async function run(args: string[]): Promise<void> {
  if (args.includes('--help')) return console.log('Usage: npm run test:ops\nRuns the slow operational tests.');

  await build();
  await runBrowserTests(['ops', 'site-slow']);
}
