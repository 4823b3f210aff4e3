import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { remoteFiles } from '../new-remote/remote-files.ts';
import { packageDir, rootDir } from '../workspace.ts';
import { runTool } from './processes.ts';

const usage =
  'Usage: npm run new-remote NAME\nMakes the remote mf-NAME, with a page at /NAME, a page with a parameter, a dashboard card, an order panel and an office tab.';

const readJson = (file: string) => JSON.parse(readFileSync(path.join(rootDir, file), 'utf8'));

function addToTypeCheck(name: string): void {
  const config = readJson('tsconfig.json');
  writeFileSync(
    path.join(rootDir, 'tsconfig.json'),
    JSON.stringify({ ...config, references: [...config.references, { path: name }] }),
  );
}

export async function run(args: string[]): Promise<void> {
  if (args.includes('--help')) return console.log(usage);
  const slug = args[0]?.replace(/^mf-/, '') ?? '';
  if (args.length !== 1 || !/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(slug))
    throw new Error(`NAME takes lower-case letters, digits and dashes.\n${usage}`);
  const name = `mf-${slug}`;
  if (existsSync(packageDir(name))) throw new Error(`${name} exists already.`);

  for (const [file, content] of Object.entries(remoteFiles(slug))) {
    const target = path.join(packageDir(name), file);
    mkdirSync(path.dirname(target), { recursive: true });
    writeFileSync(target, typeof content === 'string' ? content : JSON.stringify(content, null, 2));
  }
  addToTypeCheck(name);
  await runTool(`npx --yes ${readJson('package.json').packageManager} install --no-frozen-lockfile`);
  await runTool(`biome check --write ${name} tsconfig.json`);

  console.log(
    `Made ${name}. Try it with "npm run dev -- ${name}". Its src/remote.ts lists three pages, a card and a panel: ` +
      `delete those that you do not need, and release it with "npm run portal -- release ${name}".`,
  );
}
