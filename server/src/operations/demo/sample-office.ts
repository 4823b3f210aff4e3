import { inviteClient } from '../../features/clients/invite-client.ts';
import { storeSampleEnquiries } from '../../features/enquiries/sample-enquiries.ts';
import { storeSampleCalendar } from '../../features/meetings/sample-calendar.ts';
import { changeOrder } from '../../features/orders/change-order.ts';
import { postUpdate } from '../../features/orders/order-updates.ts';
import { placeOrder } from '../../features/orders/place-order.ts';
import { recordSite } from '../../features/orders/record-site.ts';
import { anyOrder } from '../../features/orders/staff-order-queries.ts';
import { addNote } from '../../features/support/handle-request.ts';
import { addMessage, insertRequest } from '../../features/support/support-threads.ts';
import { createPasswordlessAccount } from '../../identity/accounts/passwordless-account.ts';
import { hashPassword } from '../../identity/accounts/passwords.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Account } from '../../platform/records/account.ts';
import { fullName } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { newToken } from '../../platform/text/secret-token.ts';
import { hourMs } from '../../platform/time/clock.ts';

const ivan = { firstName: 'Иван', lastName: 'Примеров', email: 'ivan@example.com', language: 'bg' } as const;
const erika = { firstName: 'Erika', lastName: 'Mustermann', email: 'erika@example.com', language: 'de' } as const;
const lucia = { firstName: 'Lucía', lastName: 'Ejemplo', email: 'lucia@example.com', language: 'es' } as const;

const orders = {
  redesign: { category: 'web-dev', tier: 'basic', title: 'Сайт на пекарна', description: 'Меню и работно време.' },
  platform: { category: 'web-dev', tier: 'premium', title: 'Booking platform', description: 'Rooms and payments.' },
  network: { category: 'pentest', tier: 'network', title: 'Office network', description: 'Two sites and a VPN.' },
} as const;

const outage = {
  subject: 'The contact form shows an error',
  category: 'urgent',
  priority: 'high',
  message: 'Since this morning nobody can send the form. It only says that something went wrong.',
} as const;

/** Other clients than the demo's own, so that its pages stay as they are. It goes through the office's own rules. */
export async function storeSampleOffice(transaction: Database, act: Act<Account>): Promise<void> {
  const hoursAgo = (hours: number) => ({ ...act, now: new Date(act.now.getTime() - hours * hourMs) });

  async function place({ id }: Account, order: (typeof orders)[keyof typeof orders], { now, site }: Act) {
    const { prices } = site;
    const placed = await placeOrder(transaction, { ...order, amount: prices[order.tier] }, { userId: id, prices, now });
    return placed.orderNumber;
  }

  const baker = await storeClient(transaction, ivan, hoursAgo(200));
  const hotelier = await storeClient(transaction, erika, hoursAgo(120));
  const recorded = await recordSite(transaction, hotelier.id, { title: 'Hotel site', description: '' }, hoursAgo(22));
  const { orderNumber: earlierSite } = await anyOrder(transaction, recorded.id);

  const redesign = await place(baker, orders.redesign, hoursAgo(21));
  await changeOrder(transaction, redesign, { status: 'inProgress', reason: '' }, hoursAgo(20));
  const update = { title: 'Планът на страниците е готов', description: 'Следват макетите.', attachments: [] };
  await postUpdate(transaction, redesign, update, hoursAgo(19));
  const invited = await inviteClient(transaction, lucia, hoursAgo(18));
  // The demo mails nobody, so none of its addresses waits for a link.
  await transaction.updateTable('users').set({ unconfirmedSince: null }).where('id', '=', invited.id).execute();

  await storeSampleEnquiries(transaction, hoursAgo);
  await place(hotelier, orders.platform, hoursAgo(6));
  await place(baker, orders.network, hoursAgo(3));

  const id = await insertRequest(transaction, hotelier.id, { ...outage, orderNumber: earlierSite }, hoursAgo(2));
  const question = { author: 'client', authorName: fullName(hotelier), message: outage.message } as const;
  await addMessage(transaction, id, { ...question, attachments: [] }, hoursAgo(2));
  await addNote(transaction, id, 'Their mail password probably expired. Check that before we answer.', hoursAgo(1));

  await storeSampleCalendar(transaction, hotelier, act);
}

/** With a password that nobody knows, so that the office shows them as active. */
async function storeClient(transaction: Database, person: typeof ivan | typeof erika, { now }: Act) {
  const client = await createPasswordlessAccount(
    transaction,
    { ...person, role: 'client', unconfirmedSince: null },
    now,
  );
  const passwordHash = await hashPassword(newToken());
  await transaction.updateTable('users').set({ passwordHash }).where('id', '=', client.id).execute();
  return client;
}
