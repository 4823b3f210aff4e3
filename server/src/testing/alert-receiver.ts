import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** Stands in for the chat service behind `ALERT_URL`. It answers with `statuses` in turn, and then with 200. */
export async function startAlertReceiver(statuses: number[] = []) {
  const posts: { type?: string; body: unknown }[] = [];
  const server = createServer(async (request, response) => {
    posts.push({ type: request.headers['content-type'], body: await json(request) });
    response.writeHead(statuses.shift() ?? 200).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());

  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/hooks/hush`, posts };
}
