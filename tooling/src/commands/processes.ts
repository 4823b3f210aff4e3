import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { rootDir } from '../workspace.ts';

/** Runs a tool that the package in `cwd` or the root has installed, and throws if it fails. */
export async function runTool(commandLine: string, cwd = rootDir): Promise<void> {
  const bins = [cwd, rootDir].map((dir) => path.join(dir, 'node_modules/.bin'));
  const PATH = [...bins, process.env.PATH].join(path.delimiter);
  const child = spawn(commandLine, { cwd, shell: true, stdio: 'inherit', env: { ...process.env, PATH } });
  const [code] = await once(child, 'exit');
  if (code !== 0) throw new Error(`"${commandLine}" failed in ${path.basename(cwd)}.`);
}

/** Runs Node in the foreground: signals reach it, and its end is ours. */
export function handOverToNode(args: string[], defaults: NodeJS.ProcessEnv = {}): void {
  const child = spawn(process.execPath, args, { stdio: 'inherit', env: { ...defaults, ...process.env } });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal));
  process.on('exit', () => child.kill());
  child.on('exit', (code) => process.exit(code ?? 1));
}
