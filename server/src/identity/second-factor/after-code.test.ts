import { expect, it, vi } from 'vitest';
import { createTestApp } from '../../testing/test-app.ts';
import { writer } from '../writes/write.ts';
import { afterCode } from './after-code.ts';

it('does no work for a session that has ended since its request was let in', async () => {
  const site = await createTestApp();
  const client = await site.signedInClient();
  const [[user], [session]] = [await site.rows('users'), await site.rows('sessions')];
  const request = { user, sessionId: session.id, body: {} };
  const work = vi.fn();
  await afterCode(writer(site), request, work);

  await client.post('/auth/logout');

  await expect(afterCode(writer(site), request, work)).rejects.toMatchObject({ status: 401 });
  expect(work).toHaveBeenCalledOnce();
});
