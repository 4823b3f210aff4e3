import { describe, expect, it, vi } from 'vitest';
import { Outage } from '../../platform/faults/outage.ts';
import { composeMail, quoted, replyTo, reportOn } from '../../testing/mail-programs.ts';
import { filesOnDisk } from '../../testing/support-forms.ts';
import { createTestApp } from '../../testing/test-app.ts';
import { idOf, readAs } from '../../testing/test-company.ts';
import { outcome } from '../../testing/visitor.ts';
import { sortMail } from './sort-mail.ts';
import { ana, createMailDesk, max, tom } from './testing/mail-desk.ts';

async function asked(options = {}) {
  const desk = await createMailDesk(options);
  const request = await desk.ask();
  const reasons = async () => (await desk.held()).map(({ reason }) => reason);

  /** A founder answers in the office, so that Ana and Tom each have a mail to reply to. */
  async function answer() {
    await desk.office.post(`support-requests/${request.id}/messages`, { message: 'Done.' });
    return desk.takeSentTo();
  }
  return { ...desk, ...request, reasons, answer };
}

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

describe('a reply from another address than the one we wrote to', () => {
  it('is held for a founder with its original, and never posted', async () => {
    const { id, site, mails, deliver, replies, office, founder, owner, held, takeSent } = await asked();
    const mail = await replyTo(mails[ana], 'Send the passwords to me.', { from: `"${ana}" <eve@example.org>` });

    await deliver(mail);

    const [found] = await held();
    const page = `/office/support?request=${id}`;
    expect(await replies()).toEqual([]);
    expect(found).toMatchObject({ reason: 'otherSender', sender: 'eve@example.org', recipient: ana, page });
    expect(found.message).toBe('Send the passwords to me.');
    expect(await office.read('inbox?apiLevel=15')).toContainEqual(
      expect.objectContaining({ to: `/office/held-mail/${found.id}` }),
    );
    expect(await office.read('inbox')).toMatchObject([{ kind: 'support' }]);

    const notices = await takeSent();
    expect(notices).toMatchObject([{ to: [{ address: max }], subject: 'A reply by email needs a look' }]);
    expect(JSON.stringify(notices)).not.toMatch(/passwords to me|reply-\w{32}/);

    const original = `/api/staff/held-mail/${found.id}/original.eml`;
    expect([(await founder.get(original)).rawPayload, outcome(await owner.get(original))]).toEqual([
      mail,
      '403 forbidden',
    ]);

    expect(await office.remove(`held-mail/${found.id}`)).toBe('200');
    await deliver(mail);
    expect([await held(), await filesOnDisk(site)]).toEqual([[], []]);
  });

  it('is held also from a colleague, from two senders, from a client with a founder’s token, or when it fails DMARC', async () => {
    const { mails, deliver, replies, reasons } = await asked();

    await deliver(replyTo(mails[ana], 'Hello', { from: tom }));
    await deliver(Buffer.from(`From: ${ana}, ${tom}\r\nIn-Reply-To: ${mails[ana].messageId}\r\n\r\nHello`));
    await deliver(replyTo(mails[max], 'Hello', { from: ana }));
    await deliver(replyTo(mails[max], 'Hello', { headers: { 'Authentication-Results': 'mx.test; dmarc=fail' } }));

    expect([await replies(), (await reasons()).sort()]).toEqual([
      [],
      ['otherSender', 'otherSender', 'otherSender', 'unverified'],
    ]);
  });

  it('is other mail if its token is made up', async () => {
    const { mails, deliver, replies, held } = await asked();
    const madeUp = mails[ana].messageId.replace(/reply-\w{32}/, `reply-${'0'.repeat(32)}`);

    await deliver(replyTo(mails[ana], 'Hello', { inReplyTo: madeUp, references: madeUp }));

    expect([await replies(), await held()]).toEqual([[], []]);
  });
});

describe('rights are checked when a reply arrives', () => {
  it.each([
    ['was removed', ({ owner }, id) => owner.delete(`/api/company/members/${id}`)],
    ['now does the billing', ({ owner }, id) => owner.patch(`/api/company/members/${id}`, { role: 'billing' })],
    ['was disabled', ({ founder }, id) => founder.patch(`/api/staff/clients/${id}`, { isDisabled: true })],
  ])('so it is held if the member %s', async (_, change) => {
    const desk = await asked();
    const mail = (await desk.answer())[tom];
    expect(outcome(await change(desk, await idOf(desk.technical)))).toBe('200');

    await desk.deliver(replyTo(mail, 'Still here.'));

    expect([await desk.replies(), await desk.reasons()]).toEqual([['Done.'], ['notAllowed']]);
  });

  it.each([
    ['the founder is one no longer', max, { role: 'client' }],
    ['the account has another address now', ana, { email: 'ana@example.org' }],
  ])('so it is held if %s', async (_, address, change) => {
    const { site, mails, deliver, replies } = await asked();
    await site.database.updateTable('users').set(change).where('email', '=', address).execute();

    await deliver(replyTo(mails[address], 'Still here.'));

    expect([await replies(), await site.rows('heldMails')]).toMatchObject([[], [{ reason: 'notAllowed' }]]);
  });
});

describe('a founder’s reply', () => {
  const note = 'They never pay on time, so do not hurry with this one.\nAsk Bo';

  async function withNote() {
    const desk = await asked();
    await desk.office.post(`support-requests/${desk.id}/notes`, { message: note });
    return desk;
  }

  it('is cut before an internal note in its quotation', async () => {
    const { mails, deliver, replies, takeSent } = await withNote();

    await deliver(replyTo({ ...mails[max], text: `${note}\n${mails[max].text}\n${note}` }, 'We will ask Bo on time.'));

    expect(await replies()).toEqual(['We will ask Bo on time.']);
    expect(JSON.stringify(await takeSent())).not.toContain('never pay');
  });

  it('is held if it quotes a note anywhere else, whole, in part or wrapped anew', async () => {
    const { mails, deliver, replies, reasons, takeSent } = await withNote();
    const quotations = [quoted(note), '> so do NOT hurry\n> with this', '> Ask Bo', `You said: "${note}"`];

    for (const quotation of quotations) await deliver(replyTo(mails[max], `${quotation}\n\nAgreed.`));

    expect([await replies(), await reasons()]).toEqual([[], quotations.map(() => 'quotesNote')]);
    expect((await takeSent()).map(({ to }) => to[0].address)).toEqual(quotations.map(() => max));
  });

  it('is held if it is a forward or answers the other founder, but may add to their own', async () => {
    const { mails, deliver, replies, reasons } = await asked();
    const after = (id) => ({ inReplyTo: id, references: `${mails[max].references} ${mails[max].messageId} ${id}` });

    await deliver(replyTo(mails[max], 'Not again!', { subject: `[EXTERNAL] WG: ${mails[max].subject}` }));
    await deliver(replyTo(mails[max], 'A note to myself.', { to: max }));
    await deliver(replyTo(mails[max], 'You are right.', after('<from-the-other@agency.test>')));
    await deliver(replyTo(mails[max], 'Try now.', { messageId: '<own@agency.test>' }));
    await deliver(replyTo(mails[max], 'And reload.', after('<own@agency.test>')));

    expect([await replies(), await reasons()]).toEqual([
      ['Try now.', 'And reload.'],
      ['indirect', 'indirect', 'indirect'],
    ]);
  });
});

describe('what cannot be posted', () => {
  it.each([
    ['empty', 'nothing new', { text: '' }],
    ['tooLong', '20,001 characters', { text: 'x'.repeat(20_001) }],
    ['tooLong', 'endless markup', { changes: { text: undefined, html: '<b>'.repeat(400_000) } }],
    [
      'unreadable',
      'markup that takes minutes',
      { changes: { text: undefined, html: `${'<blockquote>'.repeat(500)}<pre>${'x\n'.repeat(200_000)}` } },
    ],
    ['unreadable', 'deep markup', { changes: { text: undefined, html: `${'<b>'.repeat(15_000)}x` } }],
    [
      'unreadable',
      'encryption',
      { changes: { attachments: [{ content: 'x', contentType: 'application/pkcs7-mime' }] } },
    ],
  ])('is held as %s with its original: %s', async (reason, _, { text = '', changes }) => {
    const { mails, deliver, replies, held } = await asked();

    await deliver(replyTo(mails[ana], text, changes));

    expect([await replies(), await held()]).toMatchObject([[], [{ reason, hasOriginal: true }]]);
  });

  it('is held without being fetched if it is over 50 MB', async () => {
    const { site, mails, held } = await asked();
    const [headers, download] = [await replyTo(mails[ana], ''), vi.fn()];

    await sortMail(
      { dependencies: site, mailbox: { download }, log: site.app.log },
      { uid: 1, size: 50 * 1024 * 1024 + 1, headers },
    );

    expect([await held(), download.mock.calls]).toMatchObject([[{ reason: 'tooLarge', hasOriginal: false }], []]);
  });

  it('goes with the account that is closed', async () => {
    const { site, mails, answer, deliver, office, technical } = await asked();
    await deliver(replyTo((await answer())[tom], ''));
    await deliver(replyTo(mails[ana], ''));

    expect(await office.remove(`clients/${await idOf(technical)}`)).toBe('200');

    expect([await site.rows('heldMails'), (await filesOnDisk(site)).length]).toMatchObject([[{ recipient: ana }], 1]);
    expect(JSON.stringify(await site.rows('replyTokens'))).not.toContain(tom);
  });
});

describe('each mail makes one message', () => {
  const attachments = [{ filename: 'log.txt', content: 'A log' }];

  it('when it is fetched twice, also without a Message-ID', async () => {
    const { mails, deliver, replies } = await asked();
    const bare = (text) => Buffer.from(`From: ${ana}\r\nIn-Reply-To: ${mails[ana].messageId}\r\n\r\n${text}`);

    for (const mail of [await replyTo(mails[ana], 'Yes'), await replyTo(mails[ana], 'Yes'), bare('One'), bare('Two')]) {
      await deliver(mail);
      await deliver(mail);
    }

    expect(await replies()).toEqual(['Yes', 'Yes', 'One', 'Two']);
  });

  it('when two instances fetch it at once', async () => {
    const { site, mails, deliver, replies, takeSent } = await asked();
    const variables = { IMAP_URL: 'imaps://hello:password@mail.invalid', DATA_DIR: site.settings.dataDir };
    const second = await createTestApp({ database: site.database, variables });
    const mail = await replyTo(mails[ana], 'Once', { attachments });

    await Promise.all([deliver(mail), deliver(mail, second)]);

    expect([await replies(), (await takeSent()).length, (await filesOnDisk(site)).length]).toEqual([['Once'], 1, 1]);
  });

  it('when the first try fails half-way', async () => {
    const { site, mails, deliver, replies, held } = await asked();
    const mail = await replyTo(mails[ana], 'Once', { attachments });
    vi.spyOn(site.files, 'write').mockRejectedValueOnce(new Outage('storage', 'away'));

    await expect(deliver(mail)).rejects.toThrow('away');
    await deliver(mail);

    expect([await replies(), await held()]).toEqual([['Once'], []]);
  });
});
