import { execFileSync } from 'node:child_process';
import { rootDir } from '../support/portal.ts';
import { expect, test } from '../support/worker-fixtures.ts';

test('federation keeps to its budget of bytes, against the monolith', () => {
  const table = execFileSync('npm', ['run', 'bench', '--', 'sizes'], { cwd: rootDir, encoding: 'utf8' });

  expect(table).toMatch(/federation adds \|.*\| yes \|/);
});
