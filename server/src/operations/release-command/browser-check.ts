import type { CreatedPreview } from '@brace/contract';
import { findChromium } from '@brace/tooling/chromium';
import { Refusal } from '../../site/releases/refusal.ts';
import { checkPage, confine } from './check-page.ts';

async function launchChromium() {
  try {
    // Loaded here, so that a server never loads it.
    const { chromium } = await import('playwright-core');
    return await chromium.launch({ executablePath: findChromium() });
  } catch {
    throw new Error(
      'Chromium could not be started to check the pages. Install it, set CHROMIUM_PATH, or pass --skip-browser-check.',
    );
  }
}

/** Opens each page that the preview affects, and refuses at the first that fails. */
export async function checkInBrowser(origin: string, preview: CreatedPreview): Promise<void> {
  const browser = await launchChromium();
  try {
    const context = await browser.newContext({ reducedMotion: 'reduce' });
    await confine(context, [origin, ...preview.assetOrigins]);
    const link = await context.request.get(origin + preview.path, { maxRedirects: 0 });
    if (link.status() !== 302) throw new Error(`The preview link answered ${link.status()}.`);

    for (const { path, guard } of preview.routes) {
      const fault = await checkPage(context, origin + path, guard);
      if (fault) throw new Refusal(`${path} fails in Chromium: ${fault.split('\n')[0]}`);
    }
  } finally {
    await browser.close();
  }
}
