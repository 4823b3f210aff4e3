import { exec } from 'node:child_process';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { copyCheckout } from '../support/checkout.ts';
import { gitInstallOptions } from '../support/installation.ts';
import { rootDir } from '../support/portal.ts';
import { expect, test } from '../support/worker-fixtures.ts';

const node = process.env.NODE_24 ?? process.execPath;

/** Runs a tool of the workspace, and all that it starts, on Node 24. */
async function runOnNode24(folder, commandLine) {
  const cwd = join(rootDir, folder);
  const PATH = [dirname(node), join(cwd, 'node_modules/.bin'), process.env.PATH].join(delimiter);
  const result = await promisify(exec)(commandLine, { cwd, env: { ...process.env, PATH } }).catch((error) => error);
  expect(result, `${result.stdout}${result.stderr}`).not.toBeInstanceOf(Error);
  return result.stdout;
}

test.beforeEach(async () => {
  expect(await runOnNode24('.', 'node --version'), 'Set NODE_24 to the path of Node 24').toMatch(/^v24\./);
});

test('the API tests pass on Node 24', async () => {
  test.slow();
  expect(await runOnNode24('.', 'vitest run server')).toMatch(/\d+ passed/);
});

test("a new client's journey passes on Node 24", async () => {
  const output = test.info().outputPath();
  expect(await runOnNode24('e2e', `playwright test --project=site --output="${output}" journey`)).toMatch(/\d+ passed/);
});

test('npm 12 installs the portal from a git address, as the manual says', async () => {
  const repository = copyCheckout();
  repository.copyBuild({ unbuilt: ['server', 'shell', 'mf-orders'] });
  await repository.commit('dist');
  const prefix = join(repository.dir, 'installed');
  const options = `${gitInstallOptions().join(' ')} --prefix "${prefix}"`;

  try {
    await runOnNode24('.', `npx --yes npm@12.2.3 install ${options} "git+file://${repository.dir}"`);
    expect(await runOnNode24('.', `"${prefix}/bin/portal" --help`)).toContain('Usage: portal');
  } finally {
    repository.remove();
  }
});
