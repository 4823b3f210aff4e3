import { describe, expect, it } from 'vitest';
import { readCalls } from './testing/api-reference/read-calls.ts';
import { writeReference } from './testing/api-reference/write-reference.ts';
import { createTestApp } from './testing/test-app.ts';

describe('the call reference', () => {
  // `npm run docs` runs this test with `--update`, which writes the page.
  it('describes the routes as they are', async () => {
    const page = writeReference(await readCalls(await createTestApp()));

    await expect(page, 'docs/api-reference.md is out of date. Run `npm run docs`').toMatchFileSnapshot(
      '../../docs/api-reference.md',
    );
  });

  it('says whom the guards of each route let in', async () => {
    const { calls } = await readCalls(await createTestApp());

    expect(Object.fromEntries(calls.map(({ method, path, callers }) => [`${method} ${path}`, callers]))).toMatchObject({
      'POST /auth/login': 'anybody',
      'GET /auth/me': 'any account',
      'GET /orders': 'owner, technical',
      'POST /orders': 'owner',
      'GET /api/invoices': 'owner, billing',
      'GET /api/staff/inbox': 'founder',
      'POST /api/deploy/rollback': 'deploy token',
      'GET /healthz': 'anybody',
    });
  });
});
