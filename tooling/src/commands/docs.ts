import { runTool } from './processes.ts';

export async function run(args: string[]): Promise<void> {
  if (args.includes('--help'))
    return console.log("Usage: npm run docs\nWrites docs/api-reference.md from the server's routes.");

  // The page is the snapshot of a test, so the same code writes it and checks it.
  await runTool('vitest run server/src/api-reference.test.ts --update');
}
