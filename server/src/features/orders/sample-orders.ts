import type { NewOrder, OrderStatus, StaffOrder } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import { anyOrder } from './staff-order-queries.ts';

/** Each date is a number of days before the demo's first start. */
export interface SampleOrder extends Omit<NewOrder, 'amount'> {
  status: OrderStatus;
  /** Those of a penetration test that its client has authorised. */
  targets?: string;
  daysAgo: { created: number; started?: number; completed?: number };
  steps: { title: string; description: string; completedDaysAgo?: number }[];
  news: { title: string; description: string; daysAgo: number }[];
}

const runningTestTitle = 'Customer API review';

/** Oldest first, so that the shop becomes ORD-1001. */
export const sampleOrders: SampleOrder[] = [
  {
    category: 'web-dev',
    tier: 'standard',
    title: 'Online shop',
    description: 'A catalogue, a basket and card payments.',
    status: 'completed',
    daysAgo: { created: 75, started: 72, completed: 30 },
    steps: [
      { title: 'Discovery', description: 'Goals, pages and content', completedDaysAgo: 68 },
      { title: 'Design', description: 'Layouts for phone and desktop', completedDaysAgo: 57 },
      { title: 'Development', description: 'Catalogue, basket and payments', completedDaysAgo: 39 },
      { title: 'Review', description: 'Your changes and our tests', completedDaysAgo: 33 },
      { title: 'Launch', description: 'Live on your domain', completedDaysAgo: 30 },
    ],
    news: [
      { title: 'Design approved', description: 'We are building the catalogue first.', daysAgo: 57 },
      { title: 'The shop is live', description: 'Your 90 days of support start today.', daysAgo: 30 },
    ],
  },
  {
    category: 'pentest',
    tier: 'webApp',
    title: runningTestTitle,
    description: 'The public API and its login flow.',
    targets: 'api.staging.example.com\naccount.staging.example.com',
    status: 'inProgress',
    daysAgo: { created: 8, started: 7 },
    steps: [
      { title: 'Scoping', description: 'Targets and rules of engagement', completedDaysAgo: 7 },
      { title: 'Reconnaissance', description: 'Mapping what is exposed', completedDaysAgo: 3 },
      { title: 'Testing', description: 'Login and access rules' },
      { title: 'Report', description: 'Findings ranked by risk' },
      { title: 'Re-test', description: 'After your fixes' },
    ],
    news: [
      { title: 'Scope agreed', description: 'Staging API and the account pages.', daysAgo: 7 },
      {
        title: 'Testing has begun',
        description: 'We start with the login and will tell you at once about anything critical.',
        daysAgo: 2,
      },
    ],
  },
  {
    category: 'support',
    tier: 'hours10',
    title: 'Online shop (ORD-1001) - Technical Support',
    description: 'Updates, backups and small changes.',
    status: 'pending',
    daysAgo: { created: 1 },
    steps: [],
    news: [],
  },
];

/** The running website, on which the later features show their records. */
export const companyWebsite: SampleOrder = {
  category: 'web-dev',
  tier: 'standard',
  title: 'Company website',
  description: 'Twelve pages, with a team page and prices.',
  status: 'inProgress',
  daysAgo: { created: 42, started: 40 },
  steps: [
    { title: 'Discovery', description: 'Goals, pages and content', completedDaysAgo: 37 },
    { title: 'Design', description: 'Layouts for phone and desktop', completedDaysAgo: 26 },
    { title: 'Development', description: 'Pages, forms and your content', completedDaysAgo: 9 },
    { title: 'Your review', description: 'You try the site, and we make your changes' },
    { title: 'Launch', description: 'Live on your domain' },
  ],
  news: [
    { title: 'The security review is done', description: 'We found nothing that holds up the launch.', daysAgo: 9 },
  ],
};

/** An older site of the same client, and the retainer that looks after it. */
export const earlierSite = { title: 'Outdoor magazine', description: 'Trail reports and gear tests.' };

export const sampleRetainer: Omit<SampleOrder, 'title'> = {
  category: 'support',
  tier: 'hours10',
  description: 'Updates, backups and new sections.',
  status: 'inProgress',
  daysAgo: { created: 70, started: 68 },
  steps: [
    { title: 'Access', description: 'Hosting, domain and editor', completedDaysAgo: 67 },
    { title: 'Health check', description: 'Updates, speed and security', completedDaysAgo: 62 },
    { title: 'Monitoring', description: 'Uptime and backups', completedDaysAgo: 60 },
    { title: 'Ongoing care', description: 'Fixes and your changes, within the monthly hours' },
  ],
  news: [],
};

async function sampleNamed(transaction: Database, title: string): Promise<StaffOrder> {
  const order = transaction.selectFrom('orders').select('id').where('title', '=', title);
  return anyOrder(transaction, (await order.executeTakeFirstOrThrow()).id);
}

export const sampleProject = (transaction: Database) => sampleNamed(transaction, companyWebsite.title);
export const sampleTest = (transaction: Database) => sampleNamed(transaction, runningTestTitle);
