import { describe, expect, it } from 'vitest';
import { startAlertReceiver } from '../../testing/alert-receiver.ts';
import { shopOrder } from '../../testing/sample-requests.ts';
import { anasRequest, askForSupport } from '../../testing/support-forms.ts';
import { createTestCompany, readAs, runJobs } from '../../testing/test-company.ts';
import { outcome } from '../../testing/visitor.ts';

const emergency = { ...anasRequest, subject: 'The shop is down', priority: 'low', isEmergency: true };
const saturdayNight = '2027-03-07T03:00:00.000Z';

describe('an emergency', () => {
  it('is due in 4 clock hours, tops the inbox, and says so in the subject of its mail', async () => {
    const { owner, technical, office, setTime, takeMail, readInPages } = await createTestCompany();
    for (const subject of ['Overdue', 'Also overdue'])
      await owner.post('/api/support-requests', { ...anasRequest, subject });
    await takeMail();
    setTime(saturdayNight);
    await askForSupport(technical, { fields: { ...emergency, isEmergency: 'true', hourlyCents: '15000' } });

    const inbox = await readInPages('inbox?');
    expect(inbox.map(({ isEmergency }) => isEmergency)).toEqual([true, false, false]);
    expect(inbox[0]).toMatchObject({ kind: 'support', isUrgent: true, dueAt: '2027-03-07T07:00:00.000Z' });
    expect((await office.read('support-requests'))[0].isEmergency).toBe(true);

    const mails = await takeMail();
    expect(mails.map(({ subject }) => subject)).toEqual([1, 2].map(() => expect.stringMatching(/^EMERGENCY – .*down/)));
    expect(mails.find(({ to }) => to === 'tom@example.com').body.paragraphs[0]).toMatch(/\$150 an hour.*\+1 555/);
  });

  it("is posted to ALERT_URL until that takes it, with none of the client's text, and again when it is reopened", async () => {
    const receiver = await startAlertReceiver([500]);
    const { site, owner, office, setTime } = await createTestCompany({ variables: { ALERT_URL: receiver.url } });
    setTime(saturdayNight);
    await owner.post('/api/support-requests', anasRequest);
    const { id } = (await owner.post('/api/support-requests', emergency)).json();
    const reply = () => owner.post(`/api/support-requests/${id}/messages`, { message: 'Still down' });

    async function postsAfterAMinute() {
      site.passTime(60_000);
      await runJobs(site);
      return receiver.posts.length;
    }
    expect(await postsAfterAMinute()).toBe(1);
    await reply();
    expect([await postsAfterAMinute(), await postsAfterAMinute()]).toEqual([2, 2]);
    expect(receiver.posts[1].body.text.split('\n')).toEqual([
      expect.stringMatching(
        /^Brace Studio: a client has reported an emergency\. The answer is due by Sunday,? 2:00\sAM EST\.$/,
      ),
      `http://localhost:3000/office/support?request=${id}`,
    ]);

    await office.patch(`support-requests/${id}`, { status: 'closed' });
    await reply();
    expect(await postsAfterAMinute()).toBe(3);

    // A day after its end, a reply is an ordinary request.
    await office.patch(`support-requests/${id}`, { status: 'closed' });
    site.passTime(24 * 60 * 60_000);
    await reply();
    expect(await postsAfterAMinute()).toBe(3);
    expect((await office.read('inbox')).at(-1)).toMatchObject({ id, isEmergency: false, isUrgent: false });
  });

  it('is only for a client whose site we have worked on, at the price that they saw', async () => {
    const { site, owner } = await createTestCompany();
    const stranger = await site.signedInClient('ben');
    await stranger.post('/orders', shopOrder);

    expect((await stranger.post('/api/support-requests', emergency)).json().fields).toEqual({
      isEmergency: 'projectNotSupported',
    });
    expect(outcome(await owner.post('/api/support-requests', { ...emergency, hourlyCents: 12_000 }))).toBe(
      '409 priceChanged',
    );
    expect(outcome(await owner.post('/api/support-requests', { ...emergency, isEmergency: 'perhaps' }))).toBe(
      '400 invalidInput',
    );

    await askForSupport(stranger, { fields: { ...emergency, isEmergency: 'false' } });
    expect(await readAs(stranger, '/api/support-requests')).toMatchObject([{ isEmergency: false }]);
    expect(await readAs(owner, '/api/support-requests')).toEqual([]);
  });

  it('can be opened by a founder after a phone call, which tells the client its price and wakes nobody', async () => {
    const { site, office, clientId, takeMail } = await createTestCompany({
      variables: { ALERT_URL: 'http://127.0.0.1/' },
    });

    expect(await office.post(`clients/${clientId}/support-requests`, emergency)).toBe('200');
    expect((await takeMail())[0].body.paragraphs.join(' ')).toContain('$150 an hour');
    expect(await site.rows('alerts')).toEqual([]);
  });
});
