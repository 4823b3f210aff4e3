import { packageDir } from '../workspace.ts';
import { findChromium } from './chromium.ts';
import { runTool } from './processes.ts';

type Project = 'site' | 'site-slow' | 'ops';

const e2eDir = packageDir('e2e');

async function succeeds(commandLine: string): Promise<boolean> {
  try {
    await runTool(commandLine, e2eDir);
    return true;
  } catch {
    return false;
  }
}

export async function provideChromium(): Promise<void> {
  if (findChromium() || (await succeeds('playwright install --only-shell chromium'))) return;

  const isRoot = process.getuid?.() === 0;
  if (isRoot && (await succeeds('apt-get update && apt-get install --yes chromium'))) return;
  throw new Error(
    'The browser tests need Chromium. Install it with "sudo apt-get install chromium", or set CHROMIUM_PATH.',
  );
}

export async function runBrowserTests(projects: Project[]): Promise<void> {
  await provideChromium();
  await runTool(`playwright test --project ${projects.join(' ')}`, e2eDir);
}
