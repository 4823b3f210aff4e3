import { anasRequest } from '../../../../server/src/testing/support-forms.ts';

const logTime = ({ office }, minutes, on) => office.post('time', { minutes, note: 'Обновяване', ...on });

async function startRetainer(agency, { owner, clientId }, title) {
  await agency.office.post(`clients/${clientId}/sites`, { title });
  const site = (await owner.get('/orders')).find((order) => order.title === title).orderNumber;
  const orderNumber = await agency.order(owner, 'support', 'hours10', `${title} (${site})`);
  await agency.start(orderNumber);
  return orderNumber;
}

/** One that runs, with a billed month and extra hours, and one that has ended. Gives the number of the first. */
export async function addEarlierMonths(agency, company) {
  const { office } = agency;
  const running = await startRetainer(agency, company, 'Книжарница');
  const ended = await startRetainer(agency, company, 'Стар блог');
  await logTime(agency, 690, { orderNumber: running });
  await company.owner.post(`/api/retainers/${ended}/end`);

  await agency.passDays(32);
  for (const { id } of await office.get(`invoices?orderNumber=${running}`)) await office.post(`invoices/${id}/issue`);
  company.technical.keep('/api/retainers', `/api/retainers/${running}`, `/api/retainers/${ended}`);
  return running;
}

/** Time of each cover, an emergency that is drafted and one that is open, and a tier and an end that are to come. */
export async function addHours(agency, company, retainer) {
  const { office } = agency;
  const { owner, technical } = company;
  await logTime(agency, 480, { orderNumber: retainer });
  for (const cover of ['warranty', 'included', 'goodwill']) await logTime(agency, 45, { orderNumber: retainer, cover });
  await owner.post(`/api/retainers/${retainer}/tier`, { tier: 'hours20' });
  await office.post(`retainers/${await startRetainer(agency, company, 'Галерия')}/end`);

  const emergency = { ...anasRequest, subject: 'Сайтът падна', isEmergency: 'true', hourlyCents: '15000' };
  const closed = await technical.form('/api/support-requests', emergency);
  await logTime(agency, 100, { requestId: closed.id });
  await office.patch(`support-requests/${closed.id}`, { status: 'closed' });
  const open = await technical.form('/api/support-requests', emergency);

  technical.keep('/api/time-entries', `/api/support-requests/${open.id}/cover`);
  office.keep('retainers', 'time', 'ending-support', 'exports/time.csv');
}
