import { ratesOf } from '../load.ts';
import { ratioRow } from '../rows.ts';
import { onEachDatabase, withSeededPortals } from '../seeded-portal.ts';

const sizes = { small: { orders: 1000 }, large: { orders: 100_000 } };

// The lists that grow with the orders.
const listCalls = [
  ['client', '/orders', 0.8],
  ['founder', '/api/staff/inbox', 0.8],
  ['founder', '/api/staff/orders', 0.8],
  ['founder', '/api/staff/orders?status=pending&category=pentest', 0.8],
  ['founder', '/api/staff/clients', 0.8],
];

// A search finds every order, a few, or none.
const searchCalls = [
  ['founder', '/api/staff/orders?search=иван', 0.8],
  ['founder', '/api/staff/orders?search=ORD-1987'],
  ['founder', '/api/staff/orders?search=nobody', 0.5],
  ['founder', '/api/staff/clients?search=nobody', 0.5],
];

async function rowsOf(portals, calls, where = '') {
  const rows = [];
  for (const [role, path, atLeast] of calls) {
    const { large, small } = await ratesOf(portals, role, path, 0.6);
    const measure = `\`${path}\` at 100,000 orders, against 1,000${where}`;
    rows.push(ratioRow(measure, large, small, { unit: 'a second', atLeast }));
  }
  return rows;
}

export function lists(bench) {
  return withSeededPortals(bench, sizes, (portals) => rowsOf(portals, listCalls));
}

export function searching(bench) {
  return onEachDatabase(bench, (onDatabase, name) =>
    withSeededPortals(onDatabase, sizes, (portals) => rowsOf(portals, searchCalls, `, on ${name}`)),
  );
}
