import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createTestApp } from '../../testing/test-app.ts';
import { ApiError } from './api-error.ts';
import { createServer } from './create-server.ts';

async function impatientServer() {
  const { settings } = await createTestApp();
  const app = await createServer(settings, { write() {} });
  const config = { takesLargeFiles: true };
  const refuse = () => Promise.reject(new ApiError(401, 'unauthorized', 'Log in.'));
  app.post('/small', async ({ body }) => body);
  app.post('/large', { config }, async ({ body }) => body);
  app.post('/guarded', { config, onRequest: refuse }, async ({ body }) => body);

  // Node's own clock cannot be moved, so its five minutes are shortened.
  Object.assign(app.server, { requestTimeout: 400, headersTimeout: 400, connectionsCheckingInterval: 50 });
  const { port } = new URL(await app.listen({ host: '127.0.0.1', port: 0 }));
  const socket = connect(Number(port), '127.0.0.1');
  onTestFinished(async () => {
    vi.useRealTimers();
    socket.destroy();
    await app.close();
  });

  return {
    socket,
    answers: text(socket),
    /** Sends all but the closing brace, and waits until Node finds the request late. */
    async startLateCall(path) {
      socket.write(`POST ${path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n`);
      socket.write('Content-Length: 2\r\n\r\n{');
      await once(app.server, 'clientError');
    },
  };
}

const statusesIn = (answers) => answers.match(/(?<=HTTP\/1\.1 )\d+/g);

describe('a body that is late', () => {
  it.each([
    ['an ordinary route', '/small', ['408']],
    ['a route for large files whose guard refuses the caller', '/guarded', ['401', '408']],
  ])('is cut off on %s', async (_route, path, statuses) => {
    const { startLateCall, answers } = await impatientServer();

    await startLateCall(path);

    expect(statusesIn(await answers)).toEqual(statuses);
  });

  it('may go on for an hour on a route for large files, which the next call on its connection may not', async () => {
    const { startLateCall, socket, answers } = await impatientServer();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });

    await startLateCall('/large');
    vi.advanceTimersByTime(54 * 60_000);
    socket.write('}');
    await startLateCall('/small');

    expect(statusesIn(await answers)).toEqual(['200', '408']);
  });

  it('is cut off there once the hour is over', async () => {
    const { startLateCall, answers } = await impatientServer();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });

    await startLateCall('/large');
    vi.advanceTimersByTime(55 * 60_000);

    expect(statusesIn(await answers)).toEqual(['408']);
  });
});
