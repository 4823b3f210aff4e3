import type { InjectOptions } from 'fastify';
import { takeQueuedMail } from './queued-mail.ts';
import { createTestApp, type TestAppOptions } from './test-app.ts';
import { outcome, type Visitor } from './visitor.ts';

/** A Monday, at 09:00 in the agency's zone. */
export const mondayMorning = '2027-03-01T14:00:00.000Z';

/** The calls under `/api/staff`. `read` gives the answer, and the writes their outcome. */
export function officeOf(founder: Visitor) {
  return {
    read: async (path: string) => (await founder.get(`/api/staff/${path}`)).json(),
    post: async (path: string, body?: object, headers?: InjectOptions['headers']) =>
      outcome(await founder.post(`/api/staff/${path}`, body, headers)),
    patch: async (path: string, body: object) => outcome(await founder.patch(`/api/staff/${path}`, body)),
    remove: async (path: string) => outcome(await founder.delete(`/api/staff/${path}`)),
  };
}

/** A test app on a fixed Monday, with a founder and the client Ana signed in. */
export async function createTestOffice(options?: TestAppOptions) {
  const site = await createTestApp(options);
  const setTime = (instant: string) => site.passTime(Date.parse(instant) - site.clock().getTime());
  setTime(mondayMorning);
  const [founder, client] = await Promise.all([site.signedInFounder(), site.signedInClient()]);
  const office = officeOf(founder);

  return {
    site,
    founder,
    client,
    office,
    setTime,
    clientId: (await client.get('/auth/me')).json().id,
    takeMail: () => takeQueuedMail(site),
    /** Oldest first. */
    auditedActions: async () => (await office.read('audit')).map(({ action }: { action: string }) => action).reverse(),

    /** The whole list, asked for two rows at a time. `path` ends in `?` or `&`. */
    async readInPages(path: string) {
      const rows = await office.read(`${path}limit=2`);
      for (let page = rows; page.length > 0; rows.push(...page)) {
        page = await office.read(`${path}limit=2&before=${rows.at(-1).id}`);
      }
      return rows;
    },
  };
}
