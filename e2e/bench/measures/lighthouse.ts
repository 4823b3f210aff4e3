import { join } from 'node:path';
import { findChromium } from '@brace/tooling/chromium';
import { chromium } from '@playwright/test';
import runLighthouse from 'lighthouse';
import { cameraPhoto, contentFile, longPost } from '../../support/articles.ts';
import { copyCheckout } from '../../support/checkout.ts';
import { startPortal } from '../../support/portal.ts';
import { freePort } from '../../support/processes.ts';
import { publicPages } from '../../support/public-pages.ts';
import { figureRow } from '../rows.ts';
import { alternate } from '../sampling.ts';

const runsOfEachPage = 5;
const otherCategories = ['accessibility', 'best-practices', 'seo'];
// The performance score is made of these alone. Its other audits are advice, and take most of the time.
const scoredAudits = [
  'first-contentful-paint',
  'largest-contentful-paint',
  'total-blocking-time',
  'cumulative-layout-shift',
  'speed-index',
];

/** With Lighthouse's defaults, which are a phone's. */
async function audit(url, port, more = {}) {
  const { lhr } = await runLighthouse(url, {
    port,
    disableFullPageScreenshot: true,
    onlyAudits: scoredAudits,
    ...more,
  });
  if (lhr.runtimeError) throw new Error(`${url}: ${lhr.runtimeError.message}`);
  return {
    ...Object.fromEntries(Object.values(lhr.categories).map(({ id, score }) => [id, Math.round(score * 100)])),
    shift: lhr.audits['cumulative-layout-shift'].numericValue,
    blocking: lhr.audits['total-blocking-time'].numericValue,
    cpuIndex: lhr.environment.benchmarkIndex,
  };
}

/** The demo's own articles are drafts, so this site is released a case study, and a post with photos from a camera. */
async function withPost(packagesFrom, use) {
  const checkout = copyCheckout();
  const portal = await startPortal({ packagesFrom });
  try {
    for (const seed of [1, 2, 3]) checkout.add(contentFile(`blog/photo-${seed}.jpg`), await cameraPhoto(seed));
    const photos = '\n![Leaves](photo-2.jpg)\n\n![More leaves](photo-3.jpg)\n';
    checkout.add(contentFile('blog/with-photos.en.md'), longPost(1, { image: 'photo-1.jpg' }) + photos);
    checkout.add(contentFile('case-studies/one.en.md'), longPost(2, { image: '/blog/photo-1.jpg' }));
    checkout.copyBuild();
    await checkout.succeed(['npm', 'run', 'build']);
    await checkout.succeed([process.execPath, join(checkout.dir, 'dist/portal.js'), 'release', 'mf-marketing'], {
      DATA_DIR: portal.dataDir,
      DATABASE_URL: '',
    });
    return await use(portal);
  } finally {
    await portal.stop();
    checkout.remove();
  }
}

async function pageRows({ url }, port) {
  const paths = [...Object.keys(publicPages), '/blog', '/blog/with-photos', '/case-studies', '/case-studies/one'];
  const addresses = Object.fromEntries(paths.map((path) => [path, url + path]));
  const { performance, shift } = await alternate(addresses, (address) => audit(address, port), runsOfEachPage);

  // These scores do not depend on the machine's speed.
  const fullAudits = [];
  for (const path of paths) fullAudits.push(await audit(url + path, port, { onlyAudits: null }));
  const lowest = (category) => Math.min(...fullAudits.map((figures) => figures[category]));

  return [
    ...paths.map((path) => figureRow(`Lighthouse performance of \`${path}\``, performance[path], { atLeast: 99 })),
    ...otherCategories.map((name) => figureRow(`… the lowest for ${name}`, lowest(name), { atLeast: 100 })),
    figureRow('… the highest CLS', Math.max(...Object.values(shift).map(({ max }) => max)), { atMost: 0.01 }),
  ];
}

async function monolithRows({ portal, baselines }, port) {
  const contenders = { ours: portal, monolith: baselines.monolith };
  const home = await alternate(contenders, ({ url }) => audit(url, port), runsOfEachPage);
  return [
    figureRow("Lighthouse performance of the monolith's home", home.performance.monolith),
    figureRow('… its total blocking time', home.blocking.monolith, { unit: 'ms' }),
    figureRow('… ours', home.blocking.ours, { unit: 'ms' }),
    figureRow("… Lighthouse's index of this CPU", home.cpuIndex.ours),
  ];
}

export async function lighthouse(bench) {
  const port = await freePort();
  const browser = await chromium.launch({ executablePath: findChromium(), args: [`--remote-debugging-port=${port}`] });
  try {
    return [...(await withPost(bench.portal, (site) => pageRows(site, port))), ...(await monolithRows(bench, port))];
  } finally {
    await browser.close();
  }
}
