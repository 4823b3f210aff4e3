import { describe, expect, it } from 'vitest';
import { createMailingApp } from '../../testing/mailing-app.ts';
import { smtpError } from '../../testing/test-mail-server.ts';
import { officeOf } from '../../testing/test-office.ts';

const [mistyped, right] = ['ana@exmaple.com', 'ana@example.com'];

async function replyRefused() {
  const site = await createMailingApp();
  site.mailServer.onMail = ({ to }) => {
    if (to[0].address === mistyped) throw smtpError(550, '5.1.1 No such user');
  };
  const office = officeOf(await site.signedInFounder());
  await site.visitor().enquire({ email: mistyped });
  const path = `enquiries/${(await office.read('enquiries'))[0].id}`;
  await office.post(`${path}/replies`, { message: 'Gladly.' });
  await site.sendDueMail();

  const stuckReply = (await office.read('mail')).stuck.find(({ subject }) => subject.includes('our answer'));
  return { site, office, path, mailPath: `mail/${stuckReply.id}` };
}

describe('an enquiry whose reply the mail server has refused', () => {
  it('shows why, and waits in the inbox as open, also once the mail is given up', async () => {
    const { office, path, mailPath } = await replyRefused();
    const open = { status: 'open', hasFailedReply: true };

    for (const change of [() => {}, () => office.remove(mailPath)]) {
      await change();

      const replies = [{ delivery: 'failed', deliveryError: expect.stringContaining('No such user') }];
      expect(await office.read(path)).toMatchObject({ ...open, replies });
      expect(await office.read('enquiries?status=open')).toMatchObject([open]);
      expect(await office.read('enquiries?status=answered')).toEqual([]);
      expect(await office.read('inbox')).toMatchObject([{ kind: 'enquiry' }]);
    }

    await office.patch(path, { status: 'closed' });
    expect(await office.read('inbox')).toEqual([]);
  });

  it('is answered once a retry gets through', async () => {
    const { site, office, path, mailPath } = await replyRefused();
    site.mailServer.onMail = () => {};

    await office.post(`${mailPath}/retry`);
    await site.sendDueMail();

    const replies = [{ delivery: 'sent', deliveryError: '' }];
    expect(await office.read(path)).toMatchObject({ status: 'answered', hasFailedReply: false, replies });
  });

  it('has its address corrected, to which only what was not delivered then goes', async () => {
    const { site, office, path, mailPath } = await replyRefused();
    await office.remove(mailPath);

    expect(await office.patch(path, { email: 'ana..b@example.com' })).toBe('400 invalidInput');
    expect(await office.patch(path, { email: right })).toBe('200');
    await site.sendDueMail();
    await office.patch(path, { email: 'third@example.com' });
    await site.sendDueMail();

    expect(site.mailServer.mailsTo(right)).toMatchObject([{ text: expect.stringContaining('Gladly.') }]);
    expect(site.mailServer.mailsTo('third@example.com')).toEqual([]);
    expect(await office.read('enquiries?search=third@')).toMatchObject([{ status: 'answered', hasFailedReply: false }]);
    expect((await office.read('mail')).stuck).toEqual([]);
    const [, correction] = await office.read('audit?apiLevel=7');
    expect(correction).toMatchObject({ action: 'enquiryEmailCorrected', from: mistyped, to: right });
  });
});
