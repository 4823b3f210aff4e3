import type { Screen } from '@brace/contract';
import { Refusal } from '../../site/releases/refusal.ts';
import type { DemoApi, Viewer } from './demo-api.ts';

const placeholder = /:(\w+)/g;

/** Stands for a parameter in the address that names no record. */
export const noRecord = 'unknown';

/** So that a list which grows long cannot make a release slow. */
const mostRecords = 12;

async function recordAddresses(api: DemoApi, viewer: Viewer, { path, guard, records }: Screen): Promise<string[]> {
  if (!records) return [];
  const answer = await api(viewer, { url: records.list });
  const list: unknown = answer.statusCode === 200 && answer.json();
  if (!Array.isArray(list))
    throw new Refusal(`${path} takes its records from ${records.list}, which gives the ${viewer} no list`);
  // A founder has no orders of their own, so a client's page is empty for them.
  const owner = guard === 'staff' ? 'founder' : 'client';
  if (list.length === 0 && viewer === owner)
    console.warn(`Warning: the demo has nothing in ${records.list}, so ${path} is not checked with a record.`);

  return list.slice(0, mostRecords).map((record) =>
    (path + (records.query ?? '')).replace(placeholder, (_whole, field: string) => {
      if (record[field] === undefined) throw new Refusal(`${path} needs ${field}, which ${records.list} does not give`);
      return encodeURIComponent(record[field]);
    }),
  );
}

/** Each page that the viewer may open: by itself, which for a parameter names no record, and for each record. */
export async function screenAddresses(api: DemoApi, viewer: Viewer, screens: Screen[]): Promise<string[]> {
  const addresses: string[] = [];
  for (const screen of screens.filter(({ guard }) => guard !== 'guest' && (guard !== 'staff' || viewer === 'founder')))
    addresses.push(screen.path.replace(placeholder, noRecord), ...(await recordAddresses(api, viewer, screen)));
  return addresses;
}
