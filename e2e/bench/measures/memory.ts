import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import autocannon from 'autocannon';
import { downloadPage, namedFiles } from '../../support/page-weight.ts';
import { publicPages } from '../../support/public-pages.ts';
import { failuresOf } from '../load.ts';
import { figureRow } from '../rows.ts';
import { withSeededPortal } from '../seeded-portal.ts';

const order = { category: 'web-dev', tier: 'basic', title: 'Under load', amount: 2500 };

async function mixedReads({ url, cookies }) {
  const as = (cookie, paths) => paths.map((path) => ({ path, headers: { cookie, 'accept-encoding': 'br' } }));
  const month = new Date().toISOString().slice(0, 7);
  return [
    ...as('', [...Object.keys(publicPages), ...namedFiles((await downloadPage(url)).html)]),
    ...as('', [`/api/meetings/slots?month=${month}`, '/api/bot-check/challenge?action=login']),
    ...as(cookies.client, ['/dashboard', '/auth/me', '/orders?limit=3', '/orders/ORD-1002', '/api/support-requests']),
    ...as(cookies.client, ['/api/invoices', '/api/retainers', '/api/orders/ORD-1002/findings']),
    ...as(cookies.founder, ['/api/staff/inbox', '/api/staff/orders', '/api/staff/orders?search=nobody']),
    ...as(cookies.founder, ['/api/staff/money', '/api/staff/invoices?limit=10']),
  ];
}

function serviceVariables() {
  const unit = readFileSync(new URL('../../../docs/deploy/portal.service', import.meta.url), 'utf8');
  return Object.fromEntries([...unit.matchAll(/^Environment=(\w+)=(.*)/gm)].map(([, name, value]) => [name, value]));
}

function underLoad(bench, variables) {
  return withSeededPortal({ ...bench, variables }, { orders: 100_000 }, async (portal) => {
    const { url, cookies } = portal;
    const headers = { cookie: cookies.client, 'content-type': 'application/json' };
    // An account may write 120 times a minute.
    const writes = { url: `${url}/orders`, method: 'POST', headers, body: JSON.stringify(order), overallRate: 1 };
    const results = await Promise.all([
      autocannon({ url, requests: await mixedReads(portal), connections: 99, duration: 60 }),
      autocannon({ ...writes, connections: 1, duration: 60 }),
    ]);

    const kibibytes = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(portal.pid())]));
    const total = (count) => results.reduce((sum, result) => sum + count(result), 0);
    return {
      megabytes: (kibibytes * 1024) / 1e6,
      answers: total((result) => result['2xx']),
      errors: total(failuresOf),
    };
  });
}

export async function memory(bench) {
  const service = await underLoad(bench, serviceVariables());
  const bare = await underLoad(bench, {});
  return [
    figureRow('Memory after 60 s of mixed load on 100 connections', service.megabytes, { unit: 'MB', atMost: 250 }),
    figureRow(`… errors, beside ${service.answers.toLocaleString('en')} answers`, service.errors, { atMost: 0 }),
    figureRow("… memory without the service's two settings", bare.megabytes, { unit: 'MB' }),
  ];
}
