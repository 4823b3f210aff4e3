import { pdf } from '../../../../server/src/testing/support-forms.ts';
import { textFile } from './agency.ts';

async function startWebsite(agency, owner, title) {
  const orderNumber = await agency.order(owner, 'web-dev', 'basic', title);
  await agency.start(orderNumber);
  const deliver = (fields, files) => agency.office.form(`orders/${orderNumber}/deliveries`, fields, files);
  return { orderNumber, deliver };
}

/** One that silence has accepted, and whose included support has ended. */
export async function addEarlierWebsite(agency, { owner }) {
  const { deliver } = await startWebsite(agency, owner, 'Първият сайт');
  await deliver({ title: 'Сайтът е готов', isFinal: 'true' });
  await agency.passDays(12);
  await agency.passDays(20);
}

async function addDeliveries({ office }, { owner, technical }, deliver) {
  const accepted = await deliver({ title: 'Дизайн', text: 'Две идеи.', link: 'https://example.com/' }, [
    pdf('дизайн.pdf'),
  ]);
  await owner.post(`/api/deliveries/${accepted.id}/accept`);
  await deliver({ title: 'Чернова' });
  const withdrawn = await deliver({ title: 'Грешна чернова' });
  await office.delete(`deliveries/${withdrawn.id}`);
  const objected = await deliver({ title: 'Кошница' });
  await technical.post(`/api/deliveries/${objected.id}/object`, { message: 'Не работи на телефон.' });
  await deliver({ title: 'Кошница, отново' });
}

async function addBoard({ office }, ours) {
  const { progress } = await office.get(ours);
  await office.patch(`${ours}/steps/${progress[0].id}`, { status: 'completed' });
  await office.patch(`${ours}/steps/${progress[1].id}`, { status: 'inProgress' });
  await office.form(`${ours}/news`, { title: 'Първи резултати', description: 'Във файла.' }, [pdf('доклад.pdf')]);
}

async function addSharedWork({ office }, { owner, technical }, ours, theirs) {
  await office.form(`${ours}/messages`, { message: 'Трябва ни логото.' });
  await technical.form(`${theirs}/messages`, { message: 'Ето го.' }, [textFile('лого.txt')]);

  await office.post(`${ours}/checklist`, { titles: ['Лого', 'Текстове'] });
  const [item] = await owner.get(`${theirs}/checklist`);
  await owner.patch(`/api/checklist-items/${item.id}`, { isDone: true });

  const share = (label) => technical.post(`${theirs}/secrets`, { label, value: 'не-е-истинска-парола' });
  await office.post(`secrets/${(await share('Хостинг')).id}/reveal`);
  await technical.delete(`/api/secrets/${(await share('Стар ключ')).id}`);
  await share('Домейн');
  await office.post(`${ours}/secrets`, { label: 'Тестов вход', value: 'not-a-real-password' });
}

/** Orders in each status, and a running one with all that the two sides share on it. Gives its number. */
export async function addProjects(agency, company) {
  const { office } = agency;
  const { owner, clientId } = company;
  const running = await startWebsite(agency, owner, 'Онлайн магазин');
  const [ours, theirs] = [`orders/${running.orderNumber}`, `/api/orders/${running.orderNumber}`];
  await addBoard(agency, ours);
  await addSharedWork(agency, company, ours, theirs);
  await addDeliveries(agency, company, running.deliver);

  const completed = await startWebsite(agency, owner, 'Завършен на ръка');
  await completed.deliver({ title: 'Всичко', isFinal: 'true' });
  await office.patch(`orders/${completed.orderNumber}`, { status: 'completed' });

  const cancelled = await startWebsite(agency, owner, 'Спрян');
  await cancelled.deliver({ title: 'Началото' });
  await agency.order(owner, 'support', 'hours5', `Спрян (${cancelled.orderNumber})`);
  await office.patch(`orders/${cancelled.orderNumber}`, { status: 'cancelled', reason: 'По ваша молба.' });

  const disputed = await startWebsite(agency, owner, 'Оспорен');
  const { id } = await disputed.deliver({ title: 'Начална страница' });
  await owner.post(`/api/deliveries/${id}/object`, { message: 'Цветовете не са нашите.' });

  const premium = { category: 'web-dev', tier: 'premium', title: 'Портал', description: 'С вход.', amount: 10_000 };
  const { data } = await owner.post('/orders', premium, { 'idempotency-key': 'first' });
  await office.patch(`orders/${data.orderNumber}`, { amount: 14_250.51 });
  await office.post(`clients/${clientId}/sites`, { title: 'Отпреди портала' });

  for (const part of ['messages', 'checklist', 'secrets']) owner.keep(`${theirs}/${part}`);
  office.keep(`${ours}/conversation`);
  return running.orderNumber;
}

/** Last, since other features make orders too. */
export async function keepOrders({ office }, { owner }) {
  owner.keep('/orders');
  office.keep('orders', 'exports/orders.csv');
  for (const { orderNumber } of await owner.get('/orders')) {
    owner.keep(`/orders/${orderNumber}`, `/api/orders/${orderNumber}/deliveries`);
    office.keep(`orders/${orderNumber}/billing`);
  }
}
