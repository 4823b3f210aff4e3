import type { NewLine } from '@brace/contract';
import { dateIn } from '../../../platform/time/calendar-days.ts';
import { linkTo } from '../../../testing/queued-mail.ts';
import type { TestAppOptions } from '../../../testing/test-app.ts';
import { createTestCompany, readAs } from '../../../testing/test-company.ts';
import { publishPages } from '../../../testing/test-site.ts';

export const sampleLines: NewLine[] = [{ description: 'A new checkout', quantity: 1, unitCents: 250_000 }];

export const sampleOffer = {
  email: 'lea@example.com',
  firstName: 'Lea',
  lastName: 'Lead',
  language: 'en',
  category: 'web-dev',
  tier: 'standard',
  title: 'A site for the bike shop',
  scope: 'Eight pages and a calendar.',
  lines: sampleLines,
  validUntil: '2027-03-31',
};

/** Ana's company with ORD-1001 running, at an agency whose live release has billing's pages. */
export async function billingAgency(options?: TestAppOptions) {
  const company = await createTestCompany(options);
  const { site, founder, owner, setTime, takeMail } = company;
  const pages = ['/offer', '/dashboard/invoices', '/office/invoices/:id', '/office/offers/:id'];
  await publishPages(site, pages);
  const { id: companyId } = await readAs(owner, '/api/company');

  /** Gives the answer of a founder's call, which must succeed. */
  async function post(path: string, body?: object) {
    const response = await founder.post(`/api/staff/${path}`, body);
    if (response.statusCode !== 200) throw new Error(`${path}: ${response.body}`);
    return response.json();
  }

  const draft = (changes = {}) => post('invoices', { companyId, lines: sampleLines, ...changes });

  return {
    ...company,
    companyId,
    post,
    draft,
    issue: async (changes = {}) => post(`invoices/${(await draft(changes)).id}/issue`),
    pay: ({ id }: { id: string }, amountCents: number, paidOn = dateIn(site.clock(), site.settings.site.timeZone)) =>
      post(`invoices/${id}/payments`, { amountCents, paidOn }),
    credit: ({ id }: { id: string }, amountCents: number) =>
      post(`invoices/${id}/credits`, { amountCents, reason: 'A mistake' }),
    current: ({ id }: { id: string }) => readAs(founder, `/api/staff/invoices/${id}`),
    /** Oldest first. */
    invoicesOn: async (orderNumber: string) =>
      (await readAs(founder, `/api/staff/invoices?orderNumber=${orderNumber}`)).reverse(),
    /** To noon in the agency's zone, give or take daylight time. */
    setDay: (day: string) => setTime(`${day}T17:00:00.000Z`),

    /** Gives the call's result while the agency's logo is an image that is cut short, which Typst refuses. */
    async withBrokenPdfs<Result>(call: () => Promise<Result>): Promise<Result> {
      const content = Buffer.from('89504e470d0a1a0a', 'hex');
      site.settings.site.logo = { url: '/logo.png', width: 1, height: 1, contentType: 'image/png', content };
      return call().finally(() => {
        site.settings.site.logo = undefined;
      });
    },

    /** Empties the outbox, and gives the offer with the token of its link. */
    async sendOffer(changes = {}) {
      const offer = await post('offers', { ...sampleOffer, ...changes });
      const mails = await takeMail();
      const token = new URL(linkTo('/offer', mails) ?? '', 'http://site').searchParams.get('token');
      return { ...offer, token, mails };
    },
  };
}
