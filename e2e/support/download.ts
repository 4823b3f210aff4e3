import { buffer } from 'node:stream/consumers';

/** Clicks the link to a file, and gives what the browser saves. */
export async function download(page, name) {
  const started = page.waitForEvent('download');
  await page.getByRole('link', { name }).click();
  return { name: (await started).suggestedFilename(), buffer: await buffer(await (await started).createReadStream()) };
}
