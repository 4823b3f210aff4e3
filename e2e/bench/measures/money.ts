import { apiLevel } from '@brace/contract';
import { ratesOf } from '../load.ts';
import { ratioRow } from '../rows.ts';
import { alternate } from '../sampling.ts';
import { onEachDatabase, withSeededPortals } from '../seeded-portal.ts';

const sizes = { small: { invoices: 200 }, large: { invoices: 20_000 } };
const bound = { unit: 'a second', atLeast: 0.5 };
const seconds = 0.4;

const calls = {
  'The inbox': `/api/staff/inbox?apiLevel=${apiLevel}`,
  "The Money tab's figures": '/api/staff/money',
  '… its invoices': '/api/staff/invoices?limit=10',
  '… those that need attention': '/api/staff/invoices?limit=10&status=attention',
  '… the paid ones': '/api/staff/invoices?limit=10&status=paid',
  '… its offers': '/api/staff/offers?limit=5',
};

const log = {
  info() {},
  error({ err }) {
    throw err;
  },
};

/** No call starts a round, so the server's jobs run in this process, on the portal's database. */
async function roundsOfJobs({ dependencies }) {
  // The hourly clean-up lists the folders of files, which takes longer than all the others and would hide their growth.
  const jobs = dependencies.features.flatMap((feature) => feature.jobs ?? []).filter(({ name }) => name !== 'cleanUp');
  const start = performance.now();
  let rounds = 0;
  for (; performance.now() - start < seconds * 1000; rounds++) {
    for (const job of jobs) await job.run(dependencies, log);
  }
  return { rate: (rounds * 1000) / (performance.now() - start) };
}

export function money(bench) {
  return onEachDatabase(bench, (onDatabase, database) =>
    withSeededPortals(onDatabase, sizes, async (portals) => {
      const rowOf = (name, { large, small }) =>
        ratioRow(`${name}, at 20,000 settled invoices against 200, on ${database}`, large, small, bound);

      const rows = [];
      for (const [name, path] of Object.entries(calls)) {
        rows.push(rowOf(name, await ratesOf(portals, 'founder', path, seconds)));
      }
      const { rate } = await alternate(portals, roundsOfJobs);
      return [...rows, rowOf('A round of the jobs with nothing due, without the hourly clean-up', rate)];
    }),
  );
}
