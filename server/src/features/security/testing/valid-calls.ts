import { type Furnish, type Household, json } from '../../../testing/every-route/furnishing.ts';
import { priced } from '../../../testing/sample-requests.ts';
import { pdf, postForm } from '../../../testing/support-forms.ts';
import { picture, sampleFinding, sampleRules } from './tested-company.ts';

async function startTest({ client, founder }: Household): Promise<string> {
  const { orderNumber } = (await json(client.post('/orders', { category: 'pentest', ...priced('network') }))).data;
  await json(client.post(`/api/orders/${orderNumber}/rules`, sampleRules));
  await json(founder.patch(`/api/staff/orders/${orderNumber}`, { status: 'inProgress' }));
  return orderNumber;
}

const reads = ['rules', 'test', 'findings', 'findings.csv', 'report.pdf', 'letter.pdf', 'downloads'];

/** A completed test with a report and an open re-test, and a running one with neither. */
export const furnish: Furnish = async (household) => {
  const { client, founder } = household;
  const [orderNumber, running] = [await startTest(household), await startTest(household)];
  const [ours, theirs] = [`/api/staff/orders/${orderNumber}`, `/api/orders/${orderNumber}`];
  const image = await picture().png().toBuffer();

  const form = { fields: sampleFinding, files: [new File([image], 'proof.png')] };
  const { id } = await json(postForm(founder, `${ours}/findings`, form));
  const { evidence } = await json(founder.post(`/api/staff/findings/${id}/publish`));
  await client.patch(`/api/findings/${id}`, { state: 'readyForRetest' });
  const question = await json(postForm(client, `/api/findings/${id}/messages`, { fields: {}, files: [pdf()] }));
  const { letterUrl } = await json(founder.post(`${ours}/report`, { summary: 'One finding.' }));
  await founder.patch(ours, { status: 'completed' });
  await client.get(`${theirs}/report.pdf`);
  await client.post(`${theirs}/retest`);
  await client.patch('/api/company/findings-protection', { requiresTwoStep: false });
  const proposal = await json(founder.post(`${ours}/rules`, sampleRules));

  const onTest = [
    ...reads.flatMap((part) => [
      `GET /api/orders/{orderNumber}/${part}`,
      `GET /api/staff/orders/{orderNumber}/${part}`,
    ]),
    'DELETE /api/orders/{orderNumber}/findings',
    'GET /api/staff/orders/{orderNumber}/report',
    'PATCH /api/staff/orders/{orderNumber}/report',
    'POST /api/staff/orders/{orderNumber}/letter/withdraw',
    'POST /api/staff/orders/{orderNumber}/retest/grant',
    'POST /api/staff/orders/{orderNumber}/retest/finish',
  ];
  const drafting = 'POST /api/staff/orders/{orderNumber}/findings';

  return {
    ids: {
      findings: id,
      evidence: evidence[0].id,
      'finding-files': question.attachments[0].url.split('/').at(-1),
      'rule-proposals': proposal.id,
    },
    routes: {
      ...Object.fromEntries(onTest.map((route) => [route, { orderNumber }])),
      [drafting]: { orderNumber, severity: 'low' },
      'POST /api/orders/{orderNumber}/rules': { orderNumber, ...sampleRules },
      'POST /api/staff/orders/{orderNumber}/rules': { orderNumber, ...sampleRules },
      'POST /api/orders/{orderNumber}/retest': { orderNumber: running },
      'POST /api/staff/orders/{orderNumber}/report': { orderNumber: running },
      'GET /api/staff/orders/{orderNumber}/report-preview.pdf': { orderNumber: running },
      'POST /api/findings/{id}/messages/seen': { messageId: question.id },
      'POST /api/staff/findings/{id}/messages/settle': { messageId: question.id },
      'PATCH /api/company/findings-protection': { requiresTwoStep: false },
      'GET /api/staff/cvss': { vector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:C/C:L/I:L/A:N' },
      'GET /api/letter': { code: new URL(letterUrl).searchParams.get('code') },
    },
    files: { [drafting]: image, 'PATCH /api/staff/findings/{id}': image },
    otherIds: [orderNumber, running],
  };
};
