import sharp from 'sharp';
import { priced } from '../../../testing/sample-requests.ts';
import { encodeForm } from '../../../testing/support-forms.ts';
import type { TestAppOptions } from '../../../testing/test-app.ts';
import { createTestCompany, readAs } from '../../../testing/test-company.ts';
import { publishPages } from '../../../testing/test-site.ts';
import { findingsPages } from '../records/security-mails.ts';

export const sampleRules = {
  targets: ['shop.example.com', '203.0.113.0/28'],
  exclusions: ['No denial of service'],
  startsAt: '2027-03-01T13:00:00.000Z',
  endsAt: '2027-03-05T22:00:00.000Z',
  contact: { name: 'Tom Night', phone: '+1 212 555 0142' },
  confirmed: true,
};

export const sampleFinding = {
  title: 'Reset links never expire',
  description: 'A link from last week still works.',
  remediation: 'Let it work once.',
  severity: 'high',
};

export function picture({ width = 40, height = 30, background = 'teal' } = {}) {
  return sharp({ create: { width, height, channels: 3, background } });
}

/** Ana's company with the pending test ORD-1002, at an agency whose live release has the pages for it. */
export async function companyWithTest(options?: TestAppOptions) {
  const company = await createTestCompany(options);
  const { site, founder, owner, takeMail } = company;
  await publishPages(site, ['/letter', '/office/invoices/:id', ...Object.values(findingsPages)]);
  await owner.post('/orders', { category: 'pentest', title: 'Shop review', ...priced('webApp') });
  await takeMail();

  /** Gives the answer of a founder's call, which must succeed. */
  async function post(path: string, body?: object, headers?: Record<string, string>) {
    const response = await founder.post(`/api/staff/${path}`, body, headers);
    if (response.statusCode !== 200) throw new Error(`${path}: ${response.body}`);
    return response.json();
  }

  async function draft(changes = {}, files: File[] = []): Promise<string> {
    const { payload, headers } = await encodeForm({ fields: { ...sampleFinding, ...changes }, files });
    return (await post('orders/ORD-1002/findings', payload, headers)).id;
  }

  return {
    ...company,
    post,
    draft,
    publish: async (changes = {}, files: File[] = []) => post(`findings/${await draft(changes, files)}/publish`),
    issue: (body?: object) => post('orders/ORD-1002/report', body),
    /** As the owner. */
    read: (path: string) => readAs(owner, `/api/orders/ORD-1002/${path}`),
    check: (letterUrl: string) => readAs(site.visitor(), `/api/letter${new URL(letterUrl).search}`),
  };
}

/** The same, with its rules confirmed and work started. */
export async function companyUnderTest(options?: TestAppOptions) {
  const company = await companyWithTest(options);
  await company.owner.post('/api/orders/ORD-1002/rules', sampleRules);
  await company.office.patch('orders/ORD-1002', { status: 'inProgress' });
  await company.takeMail();
  return company;
}
