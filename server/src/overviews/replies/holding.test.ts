import { describe, expect, it, vi } from 'vitest';
import { quoted, replyTo } from '../../testing/mail-programs.ts';
import { filesOnDisk } from '../../testing/support-forms.ts';
import { idOf } from '../../testing/test-company.ts';
import { outcome } from '../../testing/visitor.ts';
import { sortMail } from './sort-mail.ts';
import { ana, asked, max, tom } from './testing/mail-desk.ts';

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
