import { pdf } from '../../../../server/src/testing/support-forms.ts';
import { sampleRules, screenshot } from '../../../support/security.ts';

async function startTest(agency, owner, title) {
  const orderNumber = await agency.order(owner, 'pentest', 'webApp', title);
  const [ours, theirs] = [`orders/${orderNumber}`, `/api/orders/${orderNumber}`];
  await owner.post(`${theirs}/authorisation`, { targets: 'shop.example.com', confirmed: true });
  await owner.post(`${theirs}/rules`, { ...sampleRules, exclusions: ['Без претоварване'], confirmed: true });
  await agency.start(orderNumber);

  const words = { description: 'Работи **два пъти**.', remediation: 'Нека работи веднъж.', target: 'shop.example.com' };
  const draft = (fields, files) =>
    agency.office.form(`${ours}/findings`, { title: 'Връзката не изтича', ...words, ...fields }, files);
  const publish = async (fields, files) => agency.office.post(`findings/${(await draft(fields, files)).id}/publish`);
  return { orderNumber, ours, theirs, draft, publish };
}

/** Findings of each severity and state, three reports with their letters, and a re-test that is finished and one that is not. */
async function addFullTest(agency, { owner, technical }) {
  const { office } = agency;
  const { ours, theirs, draft, publish } = await startTest(agency, owner, 'Тест на магазина');
  const evidence = new File([screenshot.buffer], 'доказателство.png');
  const fixed = await publish({ cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H' }, [evidence]);
  const [stillOpen, ready, accepted] = [
    await publish({ severity: 'high' }),
    await publish({ severity: 'medium' }),
    await publish({ severity: 'low' }),
  ];
  await draft({ severity: 'info' });
  const move = ({ id }, state, reason) => technical.patch(`/api/findings/${id}`, { state, reason });
  const judge = ({ id }, state) => office.form(`findings/${id}`, { state, note: 'Проверено.' }, [], 'patch');

  await office.form(`findings/${stillOpen.id}/messages`, { message: 'Започнете оттук.' });
  await technical.form(`/api/findings/${stillOpen.id}/messages`, { message: 'Така ли?' }, [pdf('поправка.pdf')]);
  await office.post(`${ours}/report`, { summary: 'Четири находки.', language: 'bg' });
  for (const file of ['report.pdf', 'letter.pdf', 'findings.csv']) await technical.get(`${theirs}/${file}`);
  await office.get(`${ours}/report-preview.pdf`);

  await move(accepted, 'riskAccepted', 'Само за вътрешна мрежа.');
  for (const finding of [fixed, stillOpen]) await move(finding, 'readyForRetest');
  await owner.post(`${theirs}/retest`, { message: 'Готови сме.' });
  await judge(fixed, 'fixed');
  await judge(stillOpen, 'open');
  await office.post(`${ours}/report`, {});
  await office.post(`${ours}/letter/withdraw`, {});
  const { letterUrl } = await office.post(`${ours}/report`, {});

  await office.form(`findings/${ready.id}/messages`, { message: 'Остава само тази.' });
  await office.post(`${ours}/retest/grant`);
  await move(ready, 'readyForRetest');
  await owner.post(`${theirs}/retest`, {});
  await office.post(`${ours}/rules`, { ...sampleRules, targets: ['203.0.113.0/28'], exclusions: ['203.0.113.1'] });

  const parts = ['downloads', 'test', 'rules', 'findings', 'findings.csv', 'report.pdf?version=1', 'letter.pdf'];
  technical.keep(...parts.map((part) => `${theirs}/${part}`), `/api/letter${new URL(letterUrl).search}`);
  technical.keep('/api/tests', `/api/findings/${fixed.id}`, `/api/findings/${stillOpen.id}/messages`);
  office.keep('findings', `${ours}/findings`, `${ours}/report`);
}

export async function addTests(agency, company) {
  const { owner } = company;
  await addFullTest(agency, company);

  const erased = await startTest(agency, owner, 'Изтрит тест');
  await erased.publish({ severity: 'high' });
  await agency.office.patch(erased.ours, { status: 'completed' });
  await owner.delete(`${erased.theirs}/findings`);
  owner.keep(`${erased.theirs}/test`);

  await owner.patch('/api/company/findings-protection', { requiresTwoStep: false });
}
