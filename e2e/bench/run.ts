import { writeFile } from 'node:fs/promises';
import { cpus } from 'node:os';
import { findChromium } from '@brace/tooling/chromium';
import { chromium } from '@playwright/test';
import { startPortal } from '../support/portal.ts';
import { startBaselines } from './contenders/start-contenders.ts';
import { browsing, sifting } from './measures/browsing.ts';
import { caching } from './measures/caching.ts';
import { conversing } from './measures/conversing.ts';
import { dashboard } from './measures/dashboard.ts';
import { issuing } from './measures/issuing.ts';
import { lighthouse } from './measures/lighthouse.ts';
import { lists, searching } from './measures/lists.ts';
import { loading } from './measures/loading.ts';
import { memory } from './measures/memory.ts';
import { money } from './measures/money.ts';
import { moving } from './measures/moving.ts';
import { polling } from './measures/polling.ts';
import { publishing } from './measures/publishing.ts';
import { reporting } from './measures/reporting.ts';
import { serving } from './measures/serving.ts';
import { sizes } from './measures/sizes.ts';
import { waiting } from './measures/waiting.ts';
import { markdownTable } from './rows.ts';
import { runs } from './sampling.ts';

const parts = {
  loading,
  sizes,
  moving,
  dashboard,
  lighthouse,
  caching,
  serving,
  lists,
  searching,
  money,
  waiting,
  conversing,
  browsing,
  sifting,
  polling,
  issuing,
  reporting,
  publishing,
  memory,
};
const comparingParts = ['loading', 'sizes', 'moving', 'dashboard', 'lighthouse'];
const chosen = process.argv.slice(2);

const browser = await chromium.launch({ executablePath: findChromium() });
const portal = await startPortal({ args: ['--demo'] });
const rows = [];
let baselines = {};

try {
  if (chosen.some((name) => comparingParts.includes(name))) baselines = await startBaselines(portal);
  for (const name of chosen) {
    console.error(`Measuring: ${name}`);
    rows.push(...(await parts[name]({ browser, portal, baselines })));
  }
} finally {
  for (const server of [portal, ...Object.values(baselines)]) await server.stop();
  await browser.close();
}

const machine = `${cpus().length} × ${cpus()[0].model}, Node ${process.version}, Chromium ${browser.version()}`;
await writeFile(new URL('results.json', import.meta.url), JSON.stringify({ machine, runs, rows }, null, 2));
console.log(`\n${markdownTable(rows)}\n\n${machine}. It took ${Math.round(process.uptime())} s.`);
