import { packageDir } from '../workspace.ts';
import { provideChromium } from './browser-tests.ts';
import { run as build } from './build.ts';
import { runTool } from './processes.ts';

const parts = [
  'loading',
  'sizes',
  'moving',
  'dashboard',
  'lighthouse',
  'caching',
  'serving',
  'lists',
  'searching',
  'money',
  'waiting',
  'conversing',
  'browsing',
  'sifting',
  'polling',
  'issuing',
  'reporting',
  'publishing',
  'memory',
];

export async function run(args: string[]): Promise<void> {
  const usage = `Usage: npm run bench [-- ${parts.join(' | ')} …]`;
  if (args.includes('--help')) return console.log(`${usage}\nPrints a table, and writes e2e/bench/results.json.`);
  const unknown = args.find((name) => !parts.includes(name));
  if (unknown) throw new Error(`The benchmark has no part "${unknown}".\n${usage}`);

  await build();
  await provideChromium();
  await runTool(`tsx bench/run.ts ${(args.length > 0 ? args : parts).join(' ')}`, packageDir('e2e'));
}
