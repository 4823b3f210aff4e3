import { describe, expect, it } from 'vitest';
import { composeMail, replyTo, reportOn } from '../../testing/mail-programs.ts';
import { filesOnDisk } from '../../testing/support-forms.ts';
import { readAs } from '../../testing/test-company.ts';
import { ana, asked, createMailDesk, max, tom } from './testing/mail-desk.ts';

describe('mail that nobody wrote', () => {
  it('makes no message and no mail: an out-of-office answer, a read receipt, or our own', async () => {
    const { mails, deliver, replies, held, takeSent } = await asked();
    const signs = [
      { headers: { 'Auto-Submitted': 'auto-replied' } },
      { headers: { 'X-Autoreply': 'yes' } },
      { headers: { Precedence: 'auto_reply' } },
      { headers: { 'Return-Path': '<>' } },
      { subject: 'Automatische Antwort: Ihre Anfrage' },
      { subject: 'Автоматичен отговор: заявка' },
      { headers: { 'Content-Type': 'multipart/report; report-type=disposition-notification' } },
      { subject: 'Automatic reply: your request', headers: { 'Auto-Submitted': 'auto-generated' } },
      { attachments: [{ content: '{}', contentType: 'text/vnd.google.email-reaction+json' }] },
      { from: 'deputy@example.com', headers: { 'Auto-Submitted': 'auto-replied' } },
    ];

    for (const sign of signs) await deliver(replyTo(mails[ana], 'I am away.', sign));
    const { messageId, references, text } = mails[max];
    await deliver(composeMail({ from: max, messageId, references, text }));

    expect([await replies(), await held(), await takeSent()]).toEqual([[], [], []]);
    await deliver(replyTo(mails[ana], 'I am back.', { headers: { 'Auto-Submitted': 'no' } }));
    expect(await replies()).toEqual(['I am back.']);
  });

  it('is held without a mail if it may come from a ticket system', async () => {
    const { mails, deliver, replies, reasons, takeSent } = await asked();

    await deliver(replyTo(mails[ana], 'Our ticket 7.', { headers: { 'Auto-Submitted': 'auto-generated' } }));

    expect([await replies(), await reasons(), await takeSent()]).toEqual([[], ['automatic'], []]);
  });

  it('ends a loop between two robots that do not say what they are', async () => {
    const { mails, deliver, takeSentTo, replies, reasons } = await asked();

    let [mail, next, rounds] = [mails[max], ana, 0];
    while (mail && rounds++ < 100) {
      await deliver(replyTo(mail, 'Thank you for your mail.'));
      [mail, next] = [(await takeSentTo())[next], next === ana ? max : ana];
    }

    expect([(await replies()).length, await reasons()]).toEqual([40, ['loop']]);
  });
});

describe('a bounce', () => {
  it('shows once on the request and in the inbox, and causes no message and no mail', async () => {
    const { id, answer, deliver, office, replies, takeSent, held, site } = await asked();
    const mail = (await answer())[tom];

    await deliver(reportOn(mail, 'delayed'));
    expect(await held()).toEqual([]);
    await deliver(reportOn(mail));
    await deliver(reportOn(mail));

    const detail = '550 5.1.1 Recipient address rejected: User unknown';
    expect((await office.read(`support-requests/${id}`)).heldMail).toMatchObject([
      { reason: 'bounced', recipient: tom, detail },
    ]);
    expect(await office.read('inbox?apiLevel=15')).toMatchObject([
      { kind: 'task', from: tom, badge: { text: 'Not delivered' } },
    ]);
    expect([await replies(), await takeSent(), await filesOnDisk(site)]).toEqual([['Done.'], [], []]);
  });

  it('shows on the order, and not to its client', async () => {
    const { office, takeSentTo, deliver, owner } = await createMailDesk();
    await office.post('orders/ORD-1001/messages', { message: 'Hello' });

    await deliver(reportOn((await takeSentTo())[tom]));

    expect((await office.read('orders/ORD-1001')).heldMail).toMatchObject([{ reason: 'bounced', recipient: tom }]);
    expect(await readAs(owner, '/orders/ORD-1001')).not.toHaveProperty('heldMail');
  });

  it('opens the enquiry again, whose reply goes anew to a corrected address', async () => {
    const { site, office, takeSentTo, deliver } = await createMailDesk();
    await site.visitor().enquire({ email: 'eve@exmaple.org' });
    const [{ id }] = await office.read('enquiries');
    await takeSentTo();
    await office.post(`enquiries/${id}/replies`, { message: 'Gladly.' });
    const mail = (await takeSentTo())['eve@exmaple.org'];

    // As Exim writes it, without a report.
    const text = `This address failed:\n  eve@exmaple.org\n    550 No such domain\n\nMessage-ID: ${mail.messageId}`;
    await deliver(
      composeMail({ from: 'Mailer-Daemon@mail.test', headers: { 'X-Failed-Recipients': 'eve@exmaple.org' }, text }),
    );

    expect(await office.read(`enquiries/${id}`)).toMatchObject({
      status: 'open',
      replies: [{ delivery: 'failed', deliveryError: '550 No such domain' }],
    });
    await office.patch(`enquiries/${id}`, { email: 'eve@example.org' });
    expect((await takeSentTo())['eve@example.org'].text).toContain('Gladly.');
  });

  it('shows in the inbox for a mail that takes no replies, and not for a founder’s own forward', async () => {
    const { owner, mails, takeSentTo, deliver, held } = await asked();
    await owner.post('/auth/forgot-password', { email: ana, recaptchaToken: await owner.botToken('forgot_password') });
    const forward = {
      to: [{ address: 'friend@example.org' }],
      headers: [{ key: 'references', value: mails[max].messageId }],
    };

    await deliver(reportOn((await takeSentTo())[ana]));
    await deliver(reportOn(forward));

    expect(await held()).toMatchObject([
      { reason: 'bounced', recipient: ana, page: null, message: '', hasOriginal: false },
    ]);
  });
});
