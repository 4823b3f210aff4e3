import type { RemoteDeclaration } from '@brace/contract';
import { Clock, ReceiptText, Wallet } from 'lucide';

const unlisted = { prerender: false, indexed: false } as const;
const clientPage = { ...unlisted, layout: 'portal', guard: 'signedIn', right: 'billing' } as const;
const staffPage = { ...unlisted, layout: 'office', guard: 'staff' } as const;

export const remote: RemoteDeclaration = {
  apiLevel: 12,
  routes: [
    { ...unlisted, path: '/offer', page: './offer-link/offer-link-page.tsx', layout: 'plain', guard: 'public' },
    { ...clientPage, path: '/dashboard/invoices', page: './client/invoices-page.tsx' },
    {
      ...clientPage,
      path: '/dashboard/invoices/:number',
      page: './client/invoice-page.tsx',
      records: { list: '/api/invoices?limit=3' },
    },
    {
      ...clientPage,
      path: '/dashboard/offers/:id',
      page: './client/offer-page.tsx',
      records: { list: '/api/offers?limit=3' },
    },
    {
      ...clientPage,
      right: 'projects',
      path: '/dashboard/retainers/:orderNumber',
      page: './retainers/retainer-page.tsx',
      records: { list: '/api/retainers' },
    },
    { ...staffPage, path: '/office/retainers', page: './retainers/office-retainers-page.tsx' },
    {
      ...staffPage,
      path: '/office/retainers/:orderNumber',
      page: './retainers/office-retainer-page.tsx',
      records: { list: '/api/staff/retainers' },
    },
    { ...staffPage, path: '/office/money', page: './money/money-page.tsx' },
    { ...staffPage, path: '/office/invoices/new', page: './office-invoices/new-invoice-page.tsx' },
    {
      ...staffPage,
      path: '/office/invoices/:id',
      page: './office-invoices/office-invoice-page.tsx',
      records: { list: '/api/staff/invoices?limit=6' },
    },
    { ...staffPage, path: '/office/offers/new', page: './office-offers/new-offer-page.tsx' },
    {
      ...staffPage,
      path: '/office/offers/:id',
      page: './office-offers/office-offer-page.tsx',
      records: { list: '/api/staff/offers?limit=3' },
    },
  ],
  menu: [
    {
      area: 'sidebar',
      position: 35,
      to: '/dashboard/invoices',
      icon: ReceiptText,
      labels: { en: 'Invoices', es: 'Facturas', de: 'Rechnungen', bg: 'Фактури' },
      alsoCurrentOn: ['/dashboard/invoices/:number', '/dashboard/offers/:id'],
    },
    {
      area: 'office',
      position: 43,
      to: '/office/retainers',
      icon: Clock,
      labels: { en: 'Hours', es: 'Horas', de: 'Stunden', bg: 'Часове' },
      alsoCurrentOn: ['/office/retainers/:orderNumber'],
    },
    {
      area: 'office',
      position: 45,
      to: '/office/money',
      icon: Wallet,
      labels: { en: 'Money', es: 'Finanzas', de: 'Finanzen', bg: 'Финанси' },
      alsoCurrentOn: ['/office/invoices/new', '/office/invoices/:id', '/office/offers/new', '/office/offers/:id'],
    },
  ],
  // Those that are mostly empty keep no room.
  fillings: [
    {
      slot: 'dashboard.waiting',
      component: './client/waiting-filling.tsx',
      position: 10,
      height: 0,
      earlyCalls: { right: 'billing', urls: ['/api/invoices?status=open', '/api/offers?status=open'] },
    },
    {
      slot: 'dashboard.totalSpent',
      component: './client/paid-filling.tsx',
      position: 10,
      height: 22,
      earlyCalls: { right: 'billing', urls: ['/api/billing'] },
    },
    { slot: 'dashboard.cards', component: './client/summary-filling.tsx', position: 10, height: 0 },
    {
      slot: 'dashboard.cards',
      component: './retainers/hours-filling.tsx',
      position: 5,
      height: 0,
      earlyCalls: { right: 'projects', urls: ['/api/retainers'] },
    },
    { slot: 'order.waiting', component: './client/order-waiting-filling.tsx', position: 10, height: 0 },
    { slot: 'order.panels', component: './client/order-filling.tsx', position: 60, height: 0 },
    { slot: 'order.panels', component: './time/order-time-filling.tsx', position: 40, height: 0 },
    { slot: 'request.form', component: './cover/request-form-filling.tsx', position: 10, height: 110 },
    { slot: 'request.panels', component: './cover/request-filling.tsx', position: 10, height: 140 },
    { slot: 'order.cancelling', component: './client/cancelling-filling.tsx', position: 10, height: 0 },
    { slot: 'office.order.panels', component: './office-panels/office-order-filling.tsx', position: 10, height: 230 },
    { slot: 'office.order.panels', component: './time/office-order-time-filling.tsx', position: 5, height: 0 },
    { slot: 'office.request.panels', component: './time/office-request-filling.tsx', position: 10, height: 700 },
    { slot: 'office.request.form', component: './cover/office-form-filling.tsx', position: 10, height: 0 },
    { slot: 'office.order.changing', component: './office-panels/changing-filling.tsx', position: 10, height: 0 },
    { slot: 'office.client.panels', component: './office-panels/client-filling.tsx', position: 10, height: 170 },
    { slot: 'office.enquiry.panels', component: './office-panels/enquiry-filling.tsx', position: 10, height: 170 },
  ],
};
