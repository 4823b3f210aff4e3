import { priced, shopOrder } from '../../../testing/sample-requests.ts';
import { anasRequest } from '../../../testing/support-forms.ts';
import type { TestAppOptions } from '../../../testing/test-app.ts';
import { readAs, runJobs } from '../../../testing/test-company.ts';
import { billingAgency } from '../../billing/testing/billing-agency.ts';

type SupportTier = Parameters<typeof priced>[0];

/** Ana's company, whose website ORD-1001 is being built. */
export async function retainerAgency(options?: TestAppOptions) {
  const agency = await billingAgency(options);
  const { site, owner, founder, office, post, setDay, invoicesOn } = agency;

  async function orderSupport(tier: SupportTier, website = 'ORD-1001'): Promise<string> {
    const order = { ...shopOrder, ...priced(tier), category: 'support', title: `Shop (${website})` };
    return (await owner.post('/orders', order)).json().data.orderNumber;
  }

  return {
    ...agency,
    orderSupport,

    /** Gives its order's number, which is ORD-1002 for the first. */
    async startRetainer(day: string, tier: SupportTier = 'hours10', website?: string): Promise<string> {
      setDay(day);
      const orderNumber = await orderSupport(tier, website);
      await office.patch(`orders/${orderNumber}`, { status: 'inProgress' });
      await agency.takeMail();
      return orderNumber;
    },

    /** Moves to that day, and runs the jobs. */
    async reach(day: string): Promise<void> {
      setDay(day);
      await runJobs(site);
    },

    log: (minutes: number, changes = {}) =>
      post('time', { orderNumber: 'ORD-1002', minutes, note: 'Updates', ...changes }),
    ask: async (changes = {}): Promise<string> =>
      (await owner.post('/api/support-requests', { ...anasRequest, ...changes })).json().id,
    retainer: (orderNumber = 'ORD-1002') => readAs(founder, `/api/staff/retainers/${orderNumber}`),

    /** The amounts of each invoice's lines, in dollars. Oldest first. */
    async billed(orderNumber = 'ORD-1002'): Promise<number[][]> {
      const invoices: { lines: { amountCents: number }[] }[] = await invoicesOn(orderNumber);
      return invoices.map(({ lines }) => lines.map(({ amountCents }) => amountCents / 100));
    },

    async issueDrafts(orderNumber = 'ORD-1002') {
      const invoices: { id: string; status: string }[] = await invoicesOn(orderNumber);
      return post('drafts/issue', { drafts: invoices.filter(({ status }) => status === 'draft') });
    },
  };
}
