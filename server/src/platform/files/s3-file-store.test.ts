import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { parseS3Address } from './s3-address.ts';
import { s3FileStore } from './s3-file-store.ts';
import { partSize } from './s3-upload.ts';

// The ops tests use a real store. This one fails on demand: it gives each request the next of its answers.
async function storeThatAnswers(answers, silenceLimitMs = 20_000) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    requests.push({
      method,
      url,
      authorization: headers.authorization,
      hash: headers['x-amz-content-sha256'],
      body: await text(request),
    });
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
    expect(requests).toMatchObject([request, request, request]);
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

describe('a stream that is larger than one part', () => {
  const started = answer(
    200,
    '<InitiateMultipartUploadResult><UploadId>a/b</UploadId></InitiateMultipartUploadResult>',
  );
  const stored = (etag) => (response) => response.writeHead(200, { etag }).end();
  const failedLate = answer(200, '<Error><Code>InternalError</Code></Error>');
  const sha256 = (content) => createHash('sha256').update(content).digest('hex');
  const callsOf = (requests) => requests.map(({ method, url }) => `${method} ${url}`);
  const firstPart = 'a'.repeat(partSize);
  const upload = '/big?uploadId=a%2Fb';

  it('goes in parts, each with its hash, and only a step that failed is sent again', async () => {
    const answers = [started, stored('one'), hangUp, stored('two'), failedLate, answer(200)];
    const { store, requests } = await storeThatAnswers(answers);

    await store.write('big', Readable.from(['a', `${firstPart.slice(1)}En`, 'd']));

    const parts = [1, 2, 2].map((number) => `PUT ${upload}&partNumber=${number}`);
    expect(callsOf(requests)).toEqual(['POST /big?uploads', ...parts, `POST ${upload}`, `POST ${upload}`]);
    const hashes = [firstPart, 'End', 'End'].map(sha256);
    expect(requests.slice(1, 4).map(({ body }) => sha256(body))).toEqual(hashes);
    expect(requests.slice(1, 4).map(({ hash }) => hash)).toEqual(hashes);
    expect(requests.at(-1).body).toMatch(/>1<.*>one<.*>2<.*>two</);
  });

  it('is called off when the store cannot join the parts', async () => {
    const answers = [started, stored('one'), failedLate, failedLate, failedLate, answer(204)];
    const { store, requests } = await storeThatAnswers(answers);

    await expect(store.write('big', Readable.from([firstPart]))).rejects.toMatchObject({ part: 'storage' });

    expect(callsOf(requests).slice(-2)).toEqual([`POST ${upload}`, `DELETE ${upload}`]);
  });

  it('is called off when it breaks, after its first part has been sent', async () => {
    const { store, requests } = await storeThatAnswers([started, stored('one'), answer(204)]);
    async function* breaking() {
      yield firstPart;
      await expect.poll(() => requests.length, { timeout: 10_000 }).toBe(2);
      throw new Error('The backup is damaged');
    }

    await expect(store.write('big', Readable.from(breaking()))).rejects.toThrow('The backup is damaged');

    expect(callsOf(requests).at(-1)).toBe(`DELETE ${upload}`);
  });
});
