import { describe, expect, it } from 'vitest';
import { hourMs } from '../../platform/time/clock.ts';
import { askForSupport, filesOnDisk, pdf, postForm } from '../../testing/support-forms.ts';
import { createTestOffice, mondayMorning } from '../../testing/test-office.ts';
import { outcome } from '../../testing/visitor.ts';

async function requestOpened() {
  const test = await createTestOffice();
  const { id } = (await askForSupport(test.client)).json();
  test.site.passTime(hourMs);
  return { ...test, id, path: `support-requests/${id}`, firstMails: await test.takeMail() };
}

describe('a support request in the office', () => {
  it("is linked from the founders' mail", async () => {
    const { id, firstMails } = await requestOpened();

    expect(firstMails.map(({ body }) => body.button.path)).toContain(`/office/support?request=${id}`);
  });

  it('takes notes, of which no call of the client shows a trace', async () => {
    const { office, client, path, takeMail } = await requestOpened();
    const calls = ['/api/support-requests', `/api/${path}`, '/api/account/export'];
    const seenByClient = () => Promise.all(calls.map(async (url) => (await client.get(url)).body));
    const [before, { version }] = [await seenByClient(), await office.read(path)];

    for (const message of ['Pays late', 'Be kind']) await office.post(`${path}/notes`, { message });

    expect(await office.read(path)).toMatchObject({
      version,
      notes: [{ message: 'Pays late' }, { message: 'Be kind' }],
    });
    expect(await seenByClient()).toEqual(before);
    expect(await takeMail()).toEqual([]);
    expect(JSON.stringify(await office.read('audit'))).not.toContain('Pays late');
  });

  it('refuses an answer that has not seen the latest message, and keeps none of its files', async () => {
    const { site, office, founder, client, path } = await requestOpened();
    const fields = { message: 'Fixed', version: String((await office.read(path)).version) };
    await client.post(`/api/${path}/messages`, { message: 'It has got worse.' });

    const response = await postForm(founder, `/api/staff/${path}/messages`, { fields, files: [pdf()] });

    expect(outcome(response)).toBe('409 editConflict');
    expect(await filesOnDisk(site)).toEqual([]);
  });

  it('has waited all along when it is reopened unanswered, and otherwise from then on', async () => {
    const { site, office, path, auditedActions } = await requestOpened();
    async function closeAndReopen() {
      for (const status of ['closed', 'open']) await office.patch(path, { status });
      return (await office.read('inbox'))[0].waitingSince;
    }

    expect(await closeAndReopen()).toBe(mondayMorning);
    await office.post(`${path}/messages`, { message: 'Fixed' });
    expect(await closeAndReopen()).toBe(site.clock().toISOString());

    expect((await auditedActions()).slice(0, 3)).toEqual(['supportClosed', 'supportReopened', 'supportAnswered']);
  });
});
