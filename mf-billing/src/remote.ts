import type { RemoteDeclaration } from '@brace/contract';
import { Puzzle } from 'lucide';

const labels = { en: 'Billing', es: 'Billing', de: 'Billing', bg: 'Billing' };

export const remote: RemoteDeclaration = {
  apiLevel: 10,
  routes: [
    {
      path: '/billing',
      page: './start/start-page.tsx',
      layout: 'plain',
      guard: 'public',
      prerender: true,
      indexed: false,
    },
    {
      path: '/dashboard/billing/:orderNumber',
      page: './order/order-page.tsx',
      layout: 'portal',
      guard: 'signedIn',
      prerender: false,
      indexed: false,
      // The gate opens the page for each of the demo's orders.
      records: { list: '/orders' },
    },
    {
      path: '/office/billing',
      page: './office/office-page.tsx',
      layout: 'office',
      guard: 'staff',
      prerender: false,
      indexed: false,
    },
  ],
  menu: [
    { area: 'footerCompany', position: 100, to: '/billing', labels },
    { area: 'office', position: 100, to: '/office/billing', icon: Puzzle, labels },
  ],
  // The page keeps `height` pixels free for each, so that nothing moves when it arrives.
  fillings: [
    { slot: 'dashboard.cards', component: './dashboard/dashboard-filling.tsx', position: 100, height: 140 },
    { slot: 'order.panels', component: './order/order-filling.tsx', position: 100, height: 140 },
  ],
};
