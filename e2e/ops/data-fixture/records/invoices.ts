import { StripeStandIn } from '../../../../server/src/testing/stripe-stand-in.ts';

function invoicing({ office, day }, { companyId }) {
  const lines = [{ description: 'Обучение', quantity: 2.5, unitCents: 100_000 }];
  const draft = (changes = {}) => office.post('invoices', { companyId, lines, ...changes });
  return {
    draft,
    issue: async (changes = {}) => office.post(`invoices/${(await draft(changes)).id}/issue`),
    pay: ({ id }, amountCents) =>
      office.post(`invoices/${id}/payments`, { amountCents, paidOn: day(), note: 'Превод' }),
    credit: ({ id }, amountCents) => office.post(`invoices/${id}/credits`, { amountCents, reason: 'Грешка' }),
  };
}

/** One goes on gathering late fees, and the other's are waived. */
export async function addOverdueInvoices(agency, company) {
  const { issue, pay } = invoicing(agency, company);
  const [partPaid, waived] = [await issue(), await issue()];
  await agency.passDays(65);
  await pay(partPaid, 100_000);
  await agency.office.post(`invoices/${waived.id}/waive`, { stopsFurtherFees: true });
}

async function addStripePayments(agency, company) {
  const { issue, credit } = invoicing(agency, company);
  const stripe = await StripeStandIn.start(agency.clock);
  agency.settings.stripe = stripe.settings;
  const sender = agency.person();

  function tell(event) {
    const { body, headers } = stripe.deliveryOf(event);
    return sender.post('/api/stripe/webhook', body, headers);
  }

  async function checkOut(way = undefined) {
    const { id, number } = await issue();
    const { url } = await company.billing.post(`/api/invoices/${number}/checkout`);
    if (way) await tell(stripe.pay(url, way));
    return { id, url };
  }

  const byCard = await checkOut('card');
  const { transfers } = await credit(byCard, 5000);
  const refund = () =>
    agency.office.post(`invoices/${byCard.id}/refunds`, { amountCents: 5000, paymentId: transfers[0].id });
  await refund();
  await tell(stripe.failRefund(stripe.refunds[0]));
  await refund();
  await tell(stripe.dispute(byCard.url));

  await tell(stripe.endDebit((await checkOut('debit')).url, 'failed'));
  await checkOut('debit');
  await checkOut();

  agency.settings.stripe = undefined;
  stripe.stop();
}

export async function addInvoices(agency, company) {
  const { office } = agency;
  const { draft, issue, pay, credit } = invoicing(agency, company);

  const edited = await draft();
  await office.patch(`invoices/${edited.id}`, { lines: [{ description: 'Домейн', quantity: 1, unitCents: 1500 }] });
  const { creditNotes } = await credit(await issue({ taxPercent: 20, language: 'de' }), 300_000);

  const overpaid = await issue();
  const { transfers } = await pay(overpaid, 25_000);
  await office.post(`transfers/${transfers[0].id}/reverse`);
  await pay(overpaid, 260_000);
  await office.post(`invoices/${overpaid.id}/refunds`, { amountCents: 4000 });

  const confirmed = await agency.order(company.owner, 'web-dev', 'standard', 'Потвърден');
  await office.post(`orders/${confirmed}/confirm`, { startsOn: agency.day(7), endsOn: agency.day(40), taxPercent: 20 });
  await addStripePayments(agency, company);

  const documents = [`/api/invoices/${overpaid.number}/pdf`, `/api/credit-notes/${creditNotes[0].number}/pdf`];
  company.billing.keep('/api/billing', '/api/invoices', `/api/invoices/${overpaid.number}`, ...documents);
  office.keep('invoices', 'money', 'exports/invoices.csv', 'exports/payments.csv');
}
