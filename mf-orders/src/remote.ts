import type { RemoteDeclaration } from '@brace/contract';
import { CirclePlus, Package } from 'lucide';

const orders = { to: '/dashboard/orders', labels: { en: 'Orders', es: 'Pedidos', de: 'Aufträge', bg: 'Поръчки' } };
const newOrder = {
  to: '/dashboard/new-order',
  labels: { en: 'New order', es: 'Nuevo pedido', de: 'Neuer Auftrag', bg: 'Нова поръчка' },
};

const portalPage = {
  layout: 'portal',
  guard: 'signedIn',
  right: 'projects',
  prerender: false,
  indexed: false,
} as const;

export const remote: RemoteDeclaration = {
  apiLevel: 10,
  tierRole: 'sells',
  routes: [
    {
      ...portalPage,
      path: '/dashboard/orders',
      page: './history/history-page.tsx',
      earlyCalls: ['/auth/me', '/orders'],
    },
    { ...portalPage, path: '/dashboard/new-order', right: 'owner', page: './new-order/new-order-page.tsx' },
    {
      ...portalPage,
      path: '/dashboard/progress',
      page: './progress/progress-page.tsx',
      slots: ['order.waiting', 'order.test', 'order.panels', 'order.cancelling'],
      records: { list: '/orders', query: '?order=:orderNumber' },
    },
  ],
  menu: [
    { ...orders, area: 'sidebar', position: 20, icon: Package, alsoCurrentOn: ['/dashboard/progress'] },
    { ...newOrder, area: 'sidebar', position: 30, icon: CirclePlus },
    { ...orders, area: 'footerAccount', position: 20 },
  ],
};
