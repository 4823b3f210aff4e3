import { expect } from '@playwright/test';
import { pdfText } from '../../server/src/testing/pdf-text.ts';
import { mailTo } from './mail.ts';
import { clockAhead } from './outside-clock.ts';

/** The variables with which a portal starts that many days from now. */
export const daysAhead = (days) => clockAhead(days * 86_400_000);

/** Waits for the mail, and gives its text and that of the PDF that it carries under this name. */
export async function mailWithPdf(portal, address, subject, fileName) {
  const { text, attachments } = await mailTo(portal, address, subject);
  expect(attachments).toMatchObject([{ filename: fileName, mimeType: 'application/pdf' }]);
  return { text, pdf: await pdfText(attachments[0].content) };
}

export async function fillLine(page, number, description, quantity, unitPrice) {
  const line = page.getByRole('group', { name: `Line ${number}`, exact: true });
  await line.getByLabel('Description').fill(description);
  await line.getByLabel('Quantity').fill(quantity);
  await line.getByLabel('Unit price').fill(unitPrice);
}

export const sampleLines = [{ description: 'A new checkout', quantity: 1, unitCents: 250_000 }];

/** A founder's call, which must succeed. */
export async function officePost(founder, path, data = undefined) {
  const response = await founder.request.post(`/api/staff/${path}`, { data });
  await expect(response).toBeOK();
  return response.json();
}

export async function invoiceByApi(founder, companyId, lines = sampleLines) {
  const { id } = await officePost(founder, 'invoices', { companyId, lines });
  return officePost(founder, `invoices/${id}/issue`);
}

/** Gives the offer with the path of its link. */
export async function offerByApi(founder, portal, email, changes = {}) {
  const work = { category: 'web-dev', tier: 'basic', title: 'A new site', scope: 'Five pages.', lines: sampleLines };
  const addressee = { email, firstName: 'Test', lastName: 'Lead', language: 'en' };
  const offer = await officePost(founder, 'offers', { ...addressee, ...work, validUntil: '2999-01-01', ...changes });
  const { text } = await mailTo(portal, email, new RegExp(offer.number));
  return { ...offer, link: /\/offer\?token=[\w-]+/.exec(text)[0] };
}
