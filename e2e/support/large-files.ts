import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { maxProjectFileSize, problemMessages } from '@brace/contract';
import { expect } from '@playwright/test';
import { orderByApi } from './accounts.ts';

const drawing = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>');

/** Gives the function that tells, in bytes, how far the process's memory has risen since, at its highest. Linux only. */
function watchMemory(pid) {
  const peak = () => 1024 * Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]);
  // Sets the peak back to the present size.
  writeFileSync(`/proc/${pid}/clear_refs`, '5');
  const before = peak();
  return () => peak() - before;
}

async function expectDownload(api, url, content) {
  const response = await api.get(url, { timeout: 0 });
  expect(response.headers()).toMatchObject({
    'content-type': 'application/octet-stream',
    'content-disposition': expect.stringMatching(/^attachment;/),
    'x-content-type-options': 'nosniff',
  });
  expect(content.equals(await response.body())).toBe(true);
  await response.dispose();
}

/** On a new order of the client whom `api` is logged in as. `pid` is the portal's. */
export async function expectLargestFileToStream(api, pid) {
  const orderNumber = await orderByApi({ request: api });
  const tooLarge = randomBytes(maxProjectFileSize + 1);
  const largest = tooLarge.subarray(1);
  const growth = watchMemory(pid);

  function send(name, mimeType, buffer) {
    const multipart = { attachments: { name, mimeType, buffer } };
    return api.post(`/api/orders/${orderNumber}/messages`, { multipart, timeout: 0 });
  }

  expect(await (await send('site.zip', 'application/zip', tooLarge)).json()).toMatchObject({
    message: expect.stringContaining(problemMessages.projectFileTooLarge),
    fields: { attachments: 'projectFileTooLarge' },
  });

  for (const [name, type, content] of [
    ['site.zip', 'application/zip', largest],
    ['logo.svg', 'image/svg+xml', drawing],
  ]) {
    const sent = await send(name, type, content);
    await expect(sent).toBeOK();
    await expectDownload(api, (await sent.json()).attachments[0].url, content);
  }
  expect(growth(), "the portal's growth in memory").toBeLessThan(maxProjectFileSize);
}
