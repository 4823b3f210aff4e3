import { shopOrder } from './sample-requests.ts';
import type { createTestApp, TestAppOptions } from './test-app.ts';
import { createTestOffice } from './test-office.ts';
import type { Visitor } from './visitor.ts';

/** An office with Ana's company: Ana owns it, Tom is technical, Bea does the billing, and work on ORD-1001 runs. */
export async function createTestCompany(options?: TestAppOptions) {
  const world = await createTestOffice(options);
  const { site, client: owner, office, takeMail } = world;
  const technical = await site.signedInMember(owner, 'technical', 'tom');
  const billing = await site.signedInMember(owner, 'billing', 'bea');
  await owner.post('/orders', shopOrder);
  await office.patch('orders/ORD-1001', { status: 'inProgress' });
  await takeMail();
  // These tests let months pass.
  await site.database.updateTable('sessions').set({ expiresAt: '2999-01-01T00:00:00.000Z' }).execute();

  return {
    ...world,
    owner,
    technical,
    billing,
    /** Empties the outbox, and gives each mail as `recipient: heading`. */
    takeHeadings: async () => (await takeMail()).map(({ to, body }) => `${to}: ${body.heading}`).sort(),
    inbox: () => office.read('inbox?apiLevel=10'),
    /** Oldest first, after the start of the order. */
    async auditedActions(): Promise<string[]> {
      const entries: { action: string }[] = await office.read('audit?apiLevel=10');
      return entries
        .map(({ action }) => action)
        .reverse()
        .slice(1);
    },
  };
}

export const readAs = async (visitor: Visitor, path: string) => (await visitor.get(path)).json();

export const idOf = async (visitor: Visitor): Promise<string> => (await readAs(visitor, '/auth/me')).id;

/** One round of all jobs, as at a start. */
export async function runJobs(site: Awaited<ReturnType<typeof createTestApp>>): Promise<void> {
  for (const job of site.features.flatMap(({ jobs = [] }) => jobs)) await job.run(site, site.app.log);
}
