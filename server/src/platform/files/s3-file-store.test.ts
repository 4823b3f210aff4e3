import { once } from 'node:events';
import { createServer } from 'node:http';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { parseS3Address } from './s3-address.ts';
import { s3FileStore } from './s3-file-store.ts';

// The ops tests use a real store. This one fails on demand: it gives each request the next of its answers.
async function storeThatAnswers(answers, silenceLimitMs = 20_000) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push({ url: request.url, authorization: request.headers.authorization, body: await text(request) });
    answers[requests.length - 1]?.(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());

  const url = `http://127.0.0.1:${server.address().port}`;
  const store = s3FileStore({ url, accessKey: 'access', secretKey: 'secret', region: 'fr-par' }, silenceLimitMs);
  return { store, requests };
}

const answer =
  (status, body = '') =>
  (response) =>
    response.writeHead(status).end(body);
const hangUp = (response) => response.destroy();

describe('S3_URL', () => {
  it.each([
    ['https://s3.example.com/bucket', 'https://s3.example.com/bucket', ''],
    ['http://127.0.0.1:8333/bucket/our site/live/', 'http://127.0.0.1:8333/bucket', 'our site/live/'],
    ['https://bucket.s3.example.com/', 'https://bucket.s3.example.com', ''],
    ['https://s3.eu-west-1.amazonaws.com/bucket/site', 'https://s3.eu-west-1.amazonaws.com/bucket', 'site/'],
    ['https://bucket.s3.eu-west-1.amazonaws.com/site', 'https://bucket.s3.eu-west-1.amazonaws.com', 'site/'],
    ['https://bucket.s3.amazonaws.com/site', 'https://bucket.s3.amazonaws.com', 'site/'],
  ])('%s is the bucket %s with the prefix "%s"', (address, bucketUrl, keyPrefix) => {
    expect(parseS3Address(address)).toEqual({ bucketUrl, keyPrefix });
  });
});

describe('the S3 store', () => {
  it('sends a stream again after a lost connection or a server error, signed for its region', async () => {
    const { store, requests } = await storeThatAnswers([hangUp, answer(503), answer(200)]);

    await store.write('uploads/a', Readable.from(['Who', 'le']));

    const request = { url: '/uploads/a', body: 'Whole', authorization: expect.stringContaining('/fr-par/s3/') };
    expect(requests).toEqual([request, request, request]);
  });

  it('gives up after three tries', async () => {
    const { store } = await storeThatAnswers([hangUp, hangUp, hangUp, answer(200)]);

    await expect(store.read('a')).rejects.toMatchObject({ part: 'storage' });
  });

  it('outlasts a store that takes one write a second to a key', async () => {
    let writtenAt: number;
    const oncePerSecond = (response) => {
      const isTooSoon = performance.now() - writtenAt < 1000;
      writtenAt ??= performance.now();
      response.writeHead(isTooSoon ? 429 : 200).end();
    };
    const { store } = await storeThatAnswers(Array(10).fill(oncePerSecond));
    await store.write('releases/a', 'Same');

    await expect(store.write('releases/a', 'Same')).resolves.toBeUndefined();
  });

  it('does not take a missing bucket for a missing file', async () => {
    const missing = (code) => answer(404, `<Error><Code>${code}</Code></Error>`);
    const { store } = await storeThatAnswers([missing('NoSuchKey'), missing('NoSuchBucket')]);

    expect(await store.read('a')).toBeUndefined();
    await expect(store.read('a')).rejects.toMatchObject({ part: 'storage', cause: { code: 'NoSuchBucket' } });
  });

  it.each([
    ['before its answer', () => {}],
    ['in the middle of a file', (response) => response.write('Half')],
  ])('stops waiting for a store that falls silent %s', async (_moment, fallSilent) => {
    const { store } = await storeThatAnswers([fallSilent], 300);

    await expect(store.read('a')).rejects.toMatchObject({ cause: { message: 'no answer within 0.3 s' } });
  });

  it('frees the connection of a download that nobody reads', async () => {
    let closed: Promise<unknown>;
    const { store } = await storeThatAnswers([
      (response) => {
        closed = once(response, 'close');
        response.write('Half');
      },
    ]);

    (await store.stream('a')).destroy();

    await expect(closed).resolves.toEqual([]);
  });
});
