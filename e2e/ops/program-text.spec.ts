import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { rootDir } from '../support/portal.ts';

// The build escapes all but those in a tagged template, such as String.raw, which would see the difference.
test("the server's program has only Latin characters, so V8 keeps it at one byte each", () => {
  const program = readFileSync(join(rootDir, 'dist/portal.js'), 'utf8');

  expect(program.match(/[\u0100-\uffff].{0,40}/g)).toBeNull();
});
