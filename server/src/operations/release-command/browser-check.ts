import { apiLevel, type CreatedPreview } from '@brace/contract';
import { findChromium } from '@brace/tooling/chromium';
import type { Assembly } from '../portal/open-portal.ts';
import { checkVisitorsPages, checkWithoutData, checkWithRecords } from './check-pages.ts';
import type { Visit } from './checking-tab.ts';
import { withDemoApi } from './demo-api.ts';

const viewers = ['client', 'founder'] as const;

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

async function checkScreens(assembly: Assembly, visit: Visit) {
  const { preview } = visit;
  if (preview.screens.length === 0) return;
  if (preview.apiLevel > apiLevel) {
    return console.warn(
      `Warning: the site needs API level ${preview.apiLevel} and this program has ${apiLevel}, so it cannot show the ` +
        'pages with records. Pull, and run "npm run build -- server".',
    );
  }

  await withDemoApi(assembly, (api) => firstFailure(viewers.map((viewer) => checkWithRecords(visit, api, viewer))));
}

/** Waits for all, so that the same fault is named each time, and nothing is left running. */
async function firstFailure(checks: Promise<void>[]): Promise<void> {
  const failed = (await Promise.allSettled(checks)).find((outcome) => outcome.status === 'rejected');
  if (failed) throw failed.reason;
}

/** Opens each page that the preview affects, without data and with the demo's, and refuses if one fails. */
export async function checkInBrowser(assembly: Assembly, origin: string, preview: CreatedPreview): Promise<void> {
  const browser = await launchChromium();
  try {
    const visit = { browser, origin, preview };
    await firstFailure([checkVisitorsPages(visit), checkWithoutData(visit), checkScreens(assembly, visit)]);
  } finally {
    await browser.close();
  }
}
