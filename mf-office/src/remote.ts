import type { RemoteDeclaration } from '@brace/contract';
import { BriefcaseBusiness, CalendarDays, Inbox, LifeBuoy, Mail, Package, ScrollText, Users } from 'lucide';

const office = {
  to: '/office',
  position: 5,
  icon: BriefcaseBusiness,
  labels: { en: 'Office', es: 'Oficina', de: 'Büro', bg: 'Офис' },
};

const staffPage = { layout: 'office', guard: 'staff', prerender: false, indexed: false } as const;

export const remote: RemoteDeclaration = {
  apiLevel: 15,
  routes: [
    { ...staffPage, path: '/office', page: './inbox/inbox-page.tsx' },
    {
      ...staffPage,
      path: '/office/enquiries',
      page: './enquiries/enquiries-page.tsx',
      slots: ['office.enquiry.panels'],
      records: { list: '/api/staff/enquiries', query: '?id=:id' },
    },
    {
      ...staffPage,
      path: '/office/orders',
      page: './orders/orders-page.tsx',
      slots: ['office.order.test', 'office.order.panels', 'office.order.changing', 'office.request.form'],
      records: { list: '/api/staff/orders', query: '?order=:orderNumber' },
    },
    {
      ...staffPage,
      path: '/office/support',
      page: './support/support-page.tsx',
      slots: ['office.request.panels'],
      records: { list: '/api/staff/support-requests', query: '?request=:id' },
    },
    { ...staffPage, path: '/office/calendar', page: './calendar/calendar-page.tsx' },
    {
      ...staffPage,
      path: '/office/clients',
      page: './clients/clients-page.tsx',
      slots: ['office.client.panels', 'office.request.form'],
      records: { list: '/api/staff/clients', query: '?id=:id' },
    },
    {
      ...staffPage,
      path: '/office/held-mail/:id',
      page: './held-mail/held-mail-page.tsx',
      records: { list: '/api/staff/held-mail' },
    },
    { ...staffPage, path: '/office/audit', page: './audit/audit-page.tsx' },
  ],
  menu: [
    { ...office, area: 'sidebar' },
    { ...office, area: 'account' },
    { ...office, area: 'mobileAccount' },
    {
      area: 'office',
      position: 10,
      to: '/office',
      icon: Inbox,
      labels: { en: 'Inbox', es: 'Bandeja', de: 'Eingang', bg: 'Входящи' },
    },
    {
      area: 'office',
      position: 20,
      to: '/office/enquiries',
      icon: Mail,
      labels: { en: 'Enquiries', es: 'Consultas', de: 'Kontaktanfragen', bg: 'Запитвания' },
    },
    {
      area: 'office',
      position: 30,
      to: '/office/orders',
      icon: Package,
      labels: { en: 'Orders', es: 'Pedidos', de: 'Aufträge', bg: 'Поръчки' },
    },
    {
      area: 'office',
      position: 40,
      to: '/office/support',
      icon: LifeBuoy,
      labels: { en: 'Support', es: 'Soporte', de: 'Support', bg: 'Поддръжка' },
    },
    {
      area: 'office',
      position: 50,
      to: '/office/calendar',
      icon: CalendarDays,
      labels: { en: 'Calendar', es: 'Calendario', de: 'Kalender', bg: 'Календар' },
    },
    {
      area: 'office',
      position: 60,
      to: '/office/clients',
      icon: Users,
      labels: { en: 'Clients', es: 'Clientes', de: 'Kunden', bg: 'Клиенти' },
    },
    {
      area: 'office',
      position: 200,
      to: '/office/audit',
      icon: ScrollText,
      labels: { en: 'Audit trail', es: 'Actividad', de: 'Protokoll', bg: 'Дневник' },
    },
  ],
};
