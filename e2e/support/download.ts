import { buffer } from 'node:stream/consumers';

/** Clicks the link to a file, and gives what the browser saves. Where several have that name, pass the one. */
export async function download(page, name, link = page.getByRole('link', { name })) {
  const started = page.waitForEvent('download');
  await link.click();
  return { name: (await started).suggestedFilename(), buffer: await buffer(await (await started).createReadStream()) };
}
