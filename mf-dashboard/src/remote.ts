import type { RemoteDeclaration } from '@brace/contract';
import { CalendarDays, LayoutDashboard, LifeBuoy } from 'lucide';

const dashboard = { to: '/dashboard', labels: { en: 'Dashboard', es: 'Panel', de: 'Dashboard', bg: 'Табло' } };

const portalPage = { layout: 'portal', guard: 'signedIn', prerender: false, indexed: false } as const;

export const remote: RemoteDeclaration = {
  apiLevel: 12,
  routes: [
    {
      ...portalPage,
      path: '/dashboard',
      page: './overview/dashboard-page.tsx',
      earlyCalls: ['/auth/me', '/api/waiting', '/orders?limit=3'],
      slots: ['dashboard.waiting', 'dashboard.cards', 'dashboard.totalSpent'],
    },
    { ...portalPage, path: '/dashboard/meetings', right: 'projects', page: './meetings/meetings-page.tsx' },
    {
      ...portalPage,
      path: '/dashboard/support',
      right: 'projects',
      page: './support/support-page.tsx',
      slots: ['request.form', 'request.panels'],
      records: { list: '/api/support-requests', query: '?request=:id' },
    },
  ],
  fillings: [{ slot: 'order.panels', component: './support/order-requests-filling.tsx', position: 50, height: 150 }],
  menu: [
    { ...dashboard, area: 'sidebar', position: 10, icon: LayoutDashboard },
    {
      area: 'sidebar',
      position: 40,
      to: '/dashboard/meetings',
      icon: CalendarDays,
      labels: { en: 'Meetings', es: 'Reuniones', de: 'Termine', bg: 'Срещи' },
    },
    {
      area: 'sidebar',
      position: 50,
      to: '/dashboard/support',
      icon: LifeBuoy,
      labels: { en: 'Support', es: 'Soporte', de: 'Support', bg: 'Поддръжка' },
    },
    { ...dashboard, area: 'account', position: 10, icon: LayoutDashboard },
    { ...dashboard, area: 'mobileAccount', position: 10, icon: LayoutDashboard },
    { ...dashboard, area: 'footerAccount', position: 10 },
  ],
};
