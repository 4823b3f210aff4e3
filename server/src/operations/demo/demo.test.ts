import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { createTestApp } from '../../testing/test-app.ts';
import { outcome } from '../../testing/visitor.ts';
import { demoLogins, demoSettings, fillDemo } from './demo.ts';

async function filledDemo() {
  const site = await createTestApp();
  const fill = () => fillDemo(site);
  await fill();

  async function logInAsPrinted(label: string) {
    const [, email, password] = new RegExp(`${label}: +(\\S+) +(\\S+)`).exec(demoLogins) ?? [];
    const visitor = site.visitor();
    await visitor.logIn({ email, password });
    return visitor;
  }
  return { site, fill, logInAsPrinted };
}

describe('the demo', () => {
  it('keeps to SQLite in a folder of its own', async () => {
    const { settings } = await createTestApp({ variables: { DATABASE_URL: 'postgres://database.test/portal' } });

    expect(demoSettings(settings)).toMatchObject({ dataDir: join(settings.dataDir, 'demo'), databaseUrl: undefined });
  });

  it('never uses the mail server, since anybody can sign in to its office', async () => {
    const { settings } = await createTestApp({ variables: { SMTP_URL: 'smtp://mail.test' } });

    expect(demoSettings(settings).smtpUrl).toBeUndefined();
  });

  it("reads neither the founders' mailbox nor their calendars", async () => {
    const variables = { IMAP_URL: 'imaps://ana:secret@mail.test', BUSY_CALENDAR_URLS: 'https://calendar.test/a.ics' };

    const { imap, busyCalendarUrls } = demoSettings((await createTestApp({ variables })).settings);

    expect([imap, busyCalendarUrls]).toEqual([undefined, []]);
  });

  it("never uses Stripe's keys, with which its founder could send refunds", async () => {
    const variables = { STRIPE_SECRET_KEY: 'sk_live_1', STRIPE_WEBHOOK_SECRET: 'whsec_1' };

    expect(demoSettings((await createTestApp({ variables })).settings).stripe).toBeUndefined();
  });

  it('has a year of payments, and invoices that are open, overdue and drafted', async () => {
    const founder = await (await filledDemo()).logInAsPrinted('founder');

    const money = (await founder.get('/api/staff/money')).json();

    expect(money.received.filter(({ cents }) => cents > 0).length).toBeGreaterThanOrEqual(10);
    for (const kind of ['outstanding', 'overdue', 'drafts']) expect(money[kind].count, kind).toBeGreaterThan(0);
  });

  it('has something on every page of the office, and has mailed nobody', async () => {
    const { site, logInAsPrinted } = await filledDemo();
    const founder = await logInAsPrinted('founder');
    const read = async (path) => (await founder.get(`/api/staff/${path}`)).json();

    expect(new Set((await read('inbox')).map(({ kind }) => kind))).toEqual(new Set(['support', 'order', 'enquiry']));
    expect((await read('enquiries')).map(({ status }) => status)).toEqual(['open', 'answered', 'closed']);
    expect(await read('clients?search=иван')).toMatchObject([{ firstName: 'Иван', status: 'active' }]);
    expect((await read('orders/ORD-1002')).authorisation.confirmedBy.name).toBe('Demo Client');
    expect(await read('meetings?period=upcoming')).toHaveLength(2);
    expect(await read('audit')).not.toEqual([]);
    const [firstBlock] = (await site.rows('blockedSlots')).map(({ startTime }) => startTime).sort();
    const week = await read(`calendar?from=${firstBlock.slice(0, 10)}`);
    expect(week.flatMap(({ slots }) => slots).filter(({ isBlocked }) => isBlocked)).toHaveLength(8);
    expect(await site.rows('outbox')).toEqual([]);
  });

  it('prints logins that work', async () => {
    const { logInAsPrinted } = await filledDemo();

    const [client, founder] = [await logInAsPrinted('client'), await logInAsPrinted('founder')];

    expect((await client.get('/auth/me')).json()).toMatchObject({
      role: 'client',
      orders: { statistics: { activeOrders: 4, completedOrders: 3 } },
    });
    expect((await founder.get('/auth/me')).json()).toMatchObject({ lastName: 'Founder', role: 'staff' });
  });

  it('has an order under way, with its steps in order and its latest news first', async () => {
    const client = await (await filledDemo()).logInAsPrinted('client');

    const { progress, news } = (await client.get('/orders/ORD-1002')).json();

    expect(progress).toMatchObject([
      { title: 'Scoping', completed: true },
      { title: 'Reconnaissance', completed: true },
      { title: 'Testing', completed: false, inProgress: true },
      { title: 'Report', completed: false, inProgress: false },
      { title: 'Re-test', completed: false, inProgress: false },
    ]);
    expect(news).toMatchObject([{ title: 'Testing has begun' }, { title: 'Scope agreed' }]);
  });

  it('has a finished test, whose first letter the re-test has replaced', async () => {
    const { site, logInAsPrinted } = await filledDemo();
    const client = await logInAsPrinted('client');
    const read = async (path) => (await client.get(`/api/orders/ORD-1011/${path}`)).json();

    const { order, reports } = await read('test');
    const findings = await read('findings');

    expect(order.status).toBe('completed');
    expect(reports.map(({ letterStatus }) => letterStatus)).toEqual(['current', 'replaced']);
    expect(findings.map(({ state }) => state)).toEqual(['fixed', 'fixed', 'riskAccepted']);
    expect((await client.get(findings[0].evidence[0].url)).headers['content-type']).toBe('image/png');
    expect((await site.visitor().get(`/api/letter${new URL(reports[0].letterUrl).search}`)).statusCode).toBe(200);
  });

  it('has an answered support request, with a file on the answer', async () => {
    const client = await (await filledDemo()).logInAsPrinted('client');
    const [{ id }] = (await client.get('/api/support-requests')).json();

    const { status, messages } = (await client.get(`/api/support-requests/${id}`)).json();

    expect(status).toBe('answered');
    expect((await client.get(messages[1].attachments[0].url)).body).toContain('Opening hours');
  });

  it('has a retainer in its third month, whose invoice has the extra hours of the second', async () => {
    const client = await (await filledDemo()).logInAsPrinted('client');
    const read = async (path) => (await client.get(path)).json();
    const { months } = await read(`/api/retainers/${(await read('/api/retainers'))[0].orderNumber}`);

    expect(months.map(({ usedMinutes }) => usedMinutes)).toEqual([450, 690, 405]);
    expect(await read(`/api/invoices/${months[0].invoice.number}`)).toMatchObject({
      status: 'paid',
      totalCents: 103_500,
    });
  });

  it('has a company with every role, and a project on which each kind of thing waits', async () => {
    const { logInAsPrinted } = await filledDemo();
    const developer = await logInAsPrinted('developer');
    const read = async (path) => (await developer.get(path)).json();

    expect((await read('/api/company')).members.map(({ role }) => role)).toEqual(['owner', 'technical', 'billing']);
    expect((await read('/api/waiting')).map(({ kind }) => kind)).toEqual([
      'delivery',
      'checklist',
      'message',
      'support',
    ]);
    expect(await read('/api/orders/ORD-1008/deliveries')).toMatchObject([{ status: 'open' }, { status: 'objected' }]);
    expect(await read('/api/orders/ORD-1008/secrets')).toMatchObject([
      { reveals: [] },
      { reveals: [{ side: 'staff' }] },
    ]);
    expect((await read('/orders/ORD-1001')).supportUntil).not.toBeNull();
    expect(outcome(await (await logInAsPrinted('bookkeeper')).get('/orders'))).toBe('403 roleForbidden');
  });

  it('is filled only once', async () => {
    const { site, fill } = await filledDemo();
    const orders = await site.rows('orders');

    await fill();

    expect(await site.rows('orders')).toEqual(orders);
  });
});
