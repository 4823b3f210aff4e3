const lines = [
  { description: 'Дизайн', quantity: 1, unitCents: 425_051 },
  { description: 'Разработка', quantity: 12.5, unitCents: 80_000 },
];

function offering(agency) {
  const work = { category: 'web-dev', tier: 'standard', title: 'Нов сайт', scope: 'Осем страници.', lines };
  const addressee = { email: 'maria@example.com', firstName: 'Мария', lastName: 'Примерова', language: 'bg' };
  return (changes) => agency.office.post('offers', { ...addressee, ...work, validUntil: agency.day(14), ...changes });
}

export const addExpiringOffer = (agency, { companyId }) => offering(agency)({ companyId });

export async function addOffers(agency, { owner, billing, companyId }, runningOrder) {
  const { office } = agency;
  const offer = offering(agency);
  const accept = ({ id }) => owner.post(`/api/offers/${id}/accept`, { name: 'Мария Примерова' });

  const lead = agency.person();
  const carmen = { email: 'carmen@example.com', firstName: 'Carmen', lastName: 'Ejemplo', language: 'es' };
  await lead.succeed(lead.visitor.enquire(carmen));
  const [{ id: enquiryId }] = await office.get('enquiries?search=carmen');
  const plan = { taxPercent: 8.875, startsOn: agency.day(7), endsOn: agency.day(60), supportDays: 90 };
  await offer({ ...carmen, ...plan, enquiryId, companyName: 'Ejemplo S.L.' });
  const token = agency.tokenSentTo(carmen.email);
  await lead.post('/api/offers/accept', { token, name: 'Carmen Ejemplo', password: 'Una-clave-larga-1!' });

  const replaced = await offer({ companyId });
  const declined = await offer({ companyId, replacesId: replaced.id });
  await owner.post(`/api/offers/${declined.id}/decline`, { reason: 'Твърде скъпо.' });
  await office.post(`offers/${(await offer({ companyId })).id}/withdraw`);
  await offer({ companyId, category: 'support', tier: 'hours20', siteOrderNumber: runningOrder });

  // The first joins the coming balance. The second has another tax, and so an invoice of its own.
  await accept(await offer({ orderNumber: runningOrder, title: 'Ваучери' }));
  await accept(await offer({ orderNumber: runningOrder, title: 'Блог', taxPercent: 20 }));

  office.keep('offers');
  billing.keep('/api/offers', `/api/offers/${declined.id}`, `/api/offers/${declined.id}/pdf`);
}
