import type { RemoteDeclaration } from '@brace/contract';

const unlisted = { prerender: false, indexed: false } as const;
const staffPage = { ...unlisted, layout: 'office', guard: 'staff' } as const;

export const remote: RemoteDeclaration = {
  apiLevel: 13,
  routes: [
    { ...unlisted, path: '/letter', page: './letter/letter-page.tsx', layout: 'plain', guard: 'public' },
    {
      ...unlisted,
      path: '/dashboard/orders/:orderNumber/findings',
      page: './client/client-page.tsx',
      layout: 'portal',
      guard: 'signedIn',
      right: 'projects',
      records: { list: '/api/tests' },
    },
    {
      ...staffPage,
      path: '/office/orders/:orderNumber/findings',
      page: './office/office-page.tsx',
      records: { list: '/api/staff/orders?category=pentest&limit=3' },
    },
    {
      ...staffPage,
      // The id of a finding, or `new`.
      path: '/office/orders/:orderNumber/findings/:id',
      page: './editor/editor-page.tsx',
      records: { list: '/api/staff/findings?limit=2' },
    },
  ],
  // Its pages lie under the orders, and are reached from them.
  menu: [],
  fillings: [
    {
      slot: 'dashboard.waiting',
      component: './client/waiting-filling.tsx',
      position: 5,
      height: 0,
      earlyCalls: { right: 'projects', urls: ['/api/tests/waiting'] },
    },
    { slot: 'order.test', component: './client/order-filling.tsx', position: 10, height: 400 },
    { slot: 'office.order.test', component: './office/office-filling.tsx', position: 10, height: 400 },
    { slot: 'office.order.changing', component: './office/start-filling.tsx', position: 5, height: 0 },
  ],
};
