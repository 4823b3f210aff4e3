import { downloadPage, namedFiles } from '../../support/page-weight.ts';
import { benchmarkedPages } from '../contenders/start-contenders.ts';
import { figureRow, ratioRow } from '../rows.ts';
import { alternate } from '../sampling.ts';
import { slowDown, withNewPage } from '../slow-phone.ts';

function loadCold(browser, url, hasScripts) {
  return withNewPage(browser, {}, async (page) => {
    await slowDown(page);
    await page.goto(url);
    const hydrated = hasScripts ? await page.evaluate(() => window.hydrated) : 0;
    // The largest paint may come with the font, and is reported a moment after its frame.
    await page.evaluate(() => document.fonts.ready);
    await page.waitForTimeout(200);

    const { lcp, fetched } = await page.evaluate(() => ({
      lcp: window.largestPaint,
      fetched: performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname),
    }));
    const named = namedFiles((await downloadPage(url)).html);
    const isAllNamed = fetched.every((path) => named.includes(path) || path.startsWith('/brand/'));
    const isEachFetchedOnce = new Set(fetched).size === fetched.length;
    return { lcp, hydrated, roundTrips: isAllNamed && isEachFetchedOnce ? 2 : 3 };
  });
}

const bounds = { home: { lcp: 1.05, hydrated: 1.12 }, services: { lcp: 1.1, hydrated: 1.2 } };

async function timingRows({ browser, portal, baselines }, [name, path]) {
  const { lcp, hydrated, roundTrips } = await alternate({ ours: portal, ...baselines }, ({ url }, contender) =>
    loadCold(browser, url + path, contender !== 'limit'),
  );
  return [
    ratioRow(`LCP of ${name}, against the limit`, lcp.ours, lcp.limit, { unit: 'ms', atMost: bounds[name].lcp }),
    ratioRow('… against the monolith', lcp.ours, lcp.monolith, { unit: 'ms', atMost: 1.05 }),
    ratioRow('… against usual federation', lcp.ours, lcp.usual, { unit: 'ms', atMost: 0.4 }),
    ratioRow(`Hydrated ${name}, against the monolith`, hydrated.ours, hydrated.monolith, {
      unit: 'ms',
      atMost: bounds[name].hydrated,
    }),
    figureRow(`Round trips to a working ${name} page`, roundTrips.ours.max, { atMost: 2 }),
    figureRow('… in the monolith', roundTrips.monolith.max),
  ];
}

export async function loading(bench) {
  const rows = [];
  for (const page of Object.entries(benchmarkedPages)) rows.push(...(await timingRows(bench, page)));
  return rows;
}
