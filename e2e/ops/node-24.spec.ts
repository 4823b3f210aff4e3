import { exec } from 'node:child_process';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { copyCheckout } from '../support/checkout.ts';
import { gitInstallOptions } from '../support/installation.ts';
import { rootDir } from '../support/portal.ts';
import { expect, test } from '../support/worker-fixtures.ts';

const node = process.env.NODE_24 ?? process.execPath;

/** Runs a tool of the workspace, and all that it starts, on Node 24. */
async function runOnNode24(folder, commandLine, variables = {}) {
  const cwd = join(rootDir, folder);
  const PATH = [dirname(node), join(cwd, 'node_modules/.bin'), process.env.PATH].join(delimiter);
  const env = { ...process.env, ...variables, PATH };
  const result = await promisify(exec)(commandLine, { cwd, env }).catch((error) => error);
  expect(result, `${result.stdout}${result.stderr}`).not.toBeInstanceOf(Error);
  return result.stdout;
}

test.beforeEach(async () => {
  expect(await runOnNode24('.', 'node --version'), 'Set NODE_24 to the path of Node 24').toMatch(/^v24\./);
});

// `npm test` runs them on SQLite and the machine's own Node. One more run tries the other of each.
test('the API tests pass on Node 24 and PostgreSQL', async ({ postgres }) => {
  test.slow();
  const TEST_DATABASE_URL = await postgres.createDatabase();
  // Other slow tests have the same cores meanwhile, and all migrations in one database take turns.
  const options = '--maxWorkers=2 --testTimeout=120000 --hookTimeout=120000';
  expect(await runOnNode24('.', `vitest run server ${options}`, { TEST_DATABASE_URL })).toMatch(/\d+ passed/);
});

test("a new client's journey passes on Node 24", async () => {
  const options = `--project=site --workers=1 --output="${test.info().outputPath()}"`;
  expect(await runOnNode24('e2e', `playwright test ${options} journey`)).toMatch(/\d+ passed/);
});

test('npm 12 installs the portal from a git address, as the manual says', async () => {
  const repository = copyCheckout();
  await repository.commit();
  const prefix = join(repository.dir, 'installed');
  const options = `${gitInstallOptions().join(' ')} --prefix "${prefix}"`;

  try {
    await runOnNode24('.', `npx --yes npm@12.2.3 install ${options} "git+file://${repository.dir}"`);
    expect(await runOnNode24('.', `"${prefix}/bin/portal" --help`)).toContain('Usage: portal');
  } finally {
    repository.remove();
  }
});
