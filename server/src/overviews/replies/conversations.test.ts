import { describe, expect, it } from 'vitest';
import { hourMs } from '../../platform/time/clock.ts';
import { replyTo } from '../../testing/mail-programs.ts';
import { priced } from '../../testing/sample-requests.ts';
import { anasRequest, filesOnDisk } from '../../testing/support-forms.ts';
import { readAs } from '../../testing/test-company.ts';
import { outcome } from '../../testing/visitor.ts';
import { ana, createMailDesk, max, tom } from './testing/mail-desk.ts';

const pdf = (filename = 'log.pdf', size = 100) => ({ filename, content: '%PDF-1.7\n'.padEnd(size, 'x') });
const summary = ({ author, message, attachments }) => [author, message, ...attachments.map(({ name }) => name)];
const threadOf = (mail) => mail.references.split(' ')[0];
const whole = (mails) => JSON.stringify(Object.values(mails));

describe('a support request by mail', () => {
  it('takes both sides’ replies with their files, and the inbox follows', async () => {
    const desk = await createMailDesk();
    const { id, mails, thread } = await desk.ask();
    const waiting = async () => (await desk.inbox()).map((item) => item.id);
    expect(mails[max].text).toContain(anasRequest.message);

    await desk.deliver(replyTo(mails[max], 'Which browser?', { attachments: [pdf('steps.pdf')] }));
    const answers = await desk.takeSentTo();
    expect(Object.keys(answers).sort()).toEqual([ana, tom]);
    expect(answers[tom].text).toMatch(/Which browser\?\n\nMax Example\n\nFiles with this message, in the portal: 1/);
    expect([(await thread()).status, await waiting()]).toEqual(['answered', []]);

    await desk.deliver(replyTo(answers[tom], 'Firefox.', { attachments: [pdf('Бележки.pdf')] }));
    expect((await desk.takeSentTo())[max].text).toContain('> Firefox.');
    expect([(await thread()).status, await waiting()]).toEqual(['open', [id]]);

    const { messages } = await thread();
    expect(messages.slice(1).map(summary)).toEqual([
      ['staff', 'Which browser?', 'steps.pdf'],
      ['client', 'Firefox.', 'Бележки.pdf'],
    ]);
    expect(messages[2].authorName).toBe('Tom Example');
    expect((await desk.owner.get(messages[2].attachments[0].url)).body).toBe(pdf().content);
    expect(await desk.auditedActions()).toEqual(['supportAnswered']);
  });

  it('goes on waiting if the client has written since the founder’s reply set out', async () => {
    const { site, owner, ask, deliver } = await createMailDesk();
    const { id, mails, thread } = await ask();
    const slow = await replyTo(mails[max], 'It is fixed.', { date: site.clock() });
    site.passTime(hourMs);
    await owner.post(`/api/support-requests/${id}/messages`, { message: 'Now the whole site is down.' });

    await deliver(slow);
    expect((await thread()).status).toBe('open');
    await deliver(replyTo(mails[max], 'That too.', { date: site.clock() }));
    expect((await thread()).status).toBe('answered');
  });

  it('threads in mail programs, and gives each recipient a token of their own', async () => {
    const desk = await createMailDesk();
    const [{ id, mails }, other] = [await desk.ask(), await desk.ask()];
    await desk.office.post(`support-requests/${id}/messages`, { message: 'Done.' });
    const answers = await desk.takeSentTo();
    const all = [mails[ana], mails[max], answers[ana], answers[tom]];
    const tokens = all.map(({ messageId }) => /reply-(\w{32})@/.exec(messageId)[1]);

    expect(new Set(all.map(threadOf)).size).toBe(1);
    expect(threadOf(other.mails[ana])).not.toBe(threadOf(mails[ana]));
    expect(answers[ana].subject).toBe(mails[ana].subject);
    expect(new Set(tokens).size).toBe(4);
    expect(all.map(({ replyTo: [{ address }] }) => address)).toEqual(all.map(() => 'hello@example.com'));
    expect(JSON.stringify([await desk.site.rows('replyTokens'), await desk.site.rows('outbox')])).not.toContain(
      tokens[0],
    );
  });

  it('has its replies sent to the mailbox’s login, where that is an address', async () => {
    const desk = await createMailDesk({ variables: { IMAP_URL: 'imaps://desk%40agency.test:password@mail.invalid' } });

    expect((await desk.ask()).mails[ana].replyTo[0].address).toBe('desk@agency.test');
  });

  it('gives no token to an address that is not that of a founder’s account', async () => {
    const desk = await createMailDesk({ siteConfig: { notifyEmails: ['office@agency.test', tom] } });
    const { mails, replies } = await desk.ask();

    for (const address of ['office@agency.test', tom]) {
      expect(whole([mails[address]])).not.toMatch(/reply-\w{32}|-=-/);
      expect(mails[address].replyTo[0].address).toBe(ana);
      expect(mails[address].text).toContain('only reaches the client’s mailbox');
      await desk.deliver(replyTo(mails[address], 'Hello'));
    }
    expect([await replies(), await desk.held()]).toEqual([[], []]);
  });

  it('is as it was without IMAP_URL', async () => {
    const desk = await createMailDesk({ variables: { IMAP_URL: '' } });
    const { mails } = await desk.ask();

    expect(whole(mails)).not.toMatch(/reply-\w{32}|-=-|thread-|It forgets everything/);
    expect(mails[max].replyTo[0].address).toBe(ana);
    expect(await desk.site.rows('replyTokens')).toEqual([]);
  });

  it('posts the text and the good files, and shows the founders the others', async () => {
    const desk = await createMailDesk();
    const { mails, thread } = await desk.ask();
    const attachments = [
      pdf(),
      { filename: 'setup.exe', content: 'MZ' },
      { filename: 'fake.png', content: 'words' },
      pdf('large.pdf', 10 * 1024 * 1024),
      { filename: 'smime.p7s', content: 'signed', contentType: 'application/pkcs7-signature' },
      { filename: 'logo.svg', content: '<svg/>', cid: 'logo' },
    ];

    await desk.deliver(replyTo(mails[ana], 'See the files.', { attachments }));

    expect(summary((await thread()).messages[1])).toEqual(['client', 'See the files.', 'log.pdf']);
    expect(await desk.held()).toMatchObject([
      {
        reason: 'filesLeftOut',
        hasOriginal: true,
        files: [
          { name: 'setup.exe', problem: 'unsupportedFileType' },
          { name: 'fake.png', problem: 'unsupportedFileType' },
          { name: 'large.pdf', problem: 'fileTooLarge' },
        ],
      },
    ]);
    expect(await filesOnDisk(desk.site)).toHaveLength(2);
  });

  it('keeps to five files and to the quota, and names the files of a reply without words', async () => {
    const desk = await createMailDesk({ variables: { UPLOAD_QUOTA_MB: '1' } });
    const { mails, thread } = await desk.ask();
    const six = [...'abcdef'].map((letter) => pdf(`${letter}.pdf`));

    await desk.deliver(replyTo(mails[ana], '', { attachments: six }));
    await desk.deliver(replyTo(mails[ana], 'Large', { attachments: [pdf('large.pdf', 1024 * 1024)] }));

    const [, first, second] = (await thread()).messages;
    expect([first.message, first.attachments.length]).toEqual(['a.pdf, b.pdf, c.pdf, d.pdf, e.pdf', 5]);
    expect(summary(second)).toEqual(['client', 'Large']);
    expect((await desk.held()).flatMap(({ files }) => files.map(({ problem }) => problem)).sort()).toEqual([
      'quotaExceeded',
      'tooManyFiles',
    ]);
  });
});

describe('an order by mail', () => {
  it('takes a reply to any of its mails, with files of any type, and the inbox follows', async () => {
    const desk = await createMailDesk();
    await desk.office.post('orders/ORD-1001/news', { title: 'First draft', description: 'It is online.' });
    const update = (await desk.takeSentTo())[ana];

    await desk.deliver(replyTo(update, 'Here is the logo.', { attachments: [{ filename: 'logo.ai', content: 'x' }] }));
    const toFounder = (await desk.takeSentTo())[max];
    expect(toFounder.text).toContain('> Here is the logo.');
    expect(await desk.inbox()).toMatchObject([{ kind: 'conversation' }]);

    await desk.deliver(replyTo(toFounder, 'Thank you.'));
    const answer = (await desk.takeSentTo())[ana];
    expect([answer.text.includes('Thank you.'), threadOf(answer)]).toEqual([true, threadOf(update)]);
    expect(await desk.inbox()).toEqual([]);
    expect((await readAs(desk.owner, '/api/orders/ORD-1001/messages')).map(summary)).toEqual([
      ['staff', 'Thank you.'],
      ['client', 'Here is the logo.', 'logo.ai'],
    ]);
  });

  it('keeps a founder’s token from the client, and erases the held copy with its message', async () => {
    const desk = await createMailDesk();
    await desk.owner.post('/api/orders/ORD-1001/messages', { message: 'Hello' });
    const mail = (await desk.takeSentTo())[max];
    const original = { contentType: 'message/rfc822', content: `Message-ID: ${mail.messageId}\r\n\r\nHello` };

    await desk.deliver(replyTo(mail, 'It is hunter2.', { attachments: [original] }));

    const [posted] = await readAs(desk.owner, '/api/orders/ORD-1001/messages');
    expect(summary(posted)).toEqual(['staff', 'It is hunter2.']);
    expect(await desk.held()).toMatchObject([{ files: [{ problem: 'holdsToken' }] }]);
    await desk.office.remove(`orders/ORD-1001/messages/${posted.id}`);
    expect([await desk.held(), await filesOnDisk(desk.site)]).toEqual([[], []]);
  });

  it('drops the waiting mail of a message that is removed', async () => {
    const { site, owner, office } = await createMailDesk();
    await site.mailSender.stop(0);
    const { id } = (await owner.post('/api/orders/ORD-1001/messages', { message: 'hunter2' })).json();
    expect(JSON.stringify(await site.rows('outbox'))).toContain('hunter2');

    await office.remove(`orders/ORD-1001/messages/${id}`);

    expect(await site.rows('outbox')).toEqual([]);
  });

  it('never carries a secret, a note, or anything of a penetration test, whose findings take no replies', async () => {
    const desk = await createMailDesk();
    const { owner, founder, office } = desk;
    await owner.post('/orders', { category: 'pentest', title: 'Shop review', ...priced('webApp') });
    await owner.post('/api/orders/ORD-1002/authorisation', { targets: 'hush.test', confirmed: true });
    expect(await office.patch('orders/ORD-1002', { status: 'inProgress' })).toBe('200');
    const { id } = (
      await owner.post('/api/support-requests', { ...anasRequest, orderNumber: 'ORD-1002', message: 'hush, client' })
    ).json();

    const outcomes = [
      outcome(await owner.post('/api/orders/ORD-1001/secrets', { label: 'Login', value: 'hush' })),
      outcome(await owner.post('/api/orders/ORD-1002/messages', { message: 'hush' })),
      await office.post('orders/ORD-1002/messages', { message: 'hush' }),
      await office.post(`support-requests/${id}/messages`, { message: 'hush' }),
      await office.post(`support-requests/${id}/notes`, { message: 'hush' }),
    ];
    const mails = await desk.takeSent();
    expect(new Set(outcomes)).toEqual(new Set(['200']));
    expect(mails.length).toBeGreaterThan(8);
    expect(whole(mails)).not.toContain('hush');

    const finding = { title: 'hush', description: 'hush', remediation: 'hush', severity: 'critical' };
    const { id: findingId } = (await founder.post('/api/staff/orders/ORD-1002/findings', finding)).json();
    await office.post(`findings/${findingId}/publish`, {});
    await owner.post(`/api/findings/${findingId}/messages`, { message: 'hush' });
    const ofFinding = await desk.takeSentTo();
    expect(Object.keys(ofFinding).sort()).toEqual([ana, max, tom]);
    expect(whole(ofFinding)).not.toMatch(/hush|reply-\w{32}/);
  });
});

describe('an enquiry by mail', () => {
  const eve = 'eve@example.org';

  async function enquired() {
    const desk = await createMailDesk();
    await desk.site.visitor().enquire({ firstName: 'Eve', email: eve });
    const [{ id }] = await desk.office.read('enquiries');
    return { ...desk, id, mails: await desk.takeSentTo(), enquiry: () => desk.office.read(`enquiries/${id}`) };
  }

  it('takes both sides’ replies with their files, and waits anew from the enquirer’s', async () => {
    const { site, mails, deliver, takeSentTo, enquiry, inbox, founder, owner } = await enquired();

    await deliver(replyTo(mails[max], 'Our prices are attached.', { attachments: [pdf('prices.pdf')] }));
    const answer = (await takeSentTo())[eve];
    expect([answer.subject, answer.attachments[0].filename]).toEqual([mails[eve].subject, 'prices.pdf']);
    expect([(await enquiry()).status, await inbox()]).toEqual(['answered', []]);

    site.passTime(20 * hourMs);
    await deliver(replyTo(answer, 'Here is our brief.', { attachments: [pdf('brief.pdf')] }));
    expect((await takeSentTo())[max]).toMatchObject({ subject: `Re: ${mails[max].subject}` });
    expect(await inbox()).toMatchObject([{ kind: 'enquiry', waitingSince: site.clock().toISOString() }]);

    const { replies } = await enquiry();
    expect(replies.map(summary)).toEqual([
      ['staff', 'Our prices are attached.', 'prices.pdf'],
      ['client', 'Here is our brief.', 'brief.pdf'],
    ]);
    const { url } = replies[1].attachments[0];
    expect([(await founder.get(url)).body, outcome(await owner.get(url))]).toEqual([pdf().content, '403 forbidden']);
  });

  it('holds a reply from an address that has been corrected since', async () => {
    const { id, mails, deliver, office, enquiry, held } = await enquired();
    await office.patch(`enquiries/${id}`, { email: 'eva@example.org' });

    await deliver(replyTo(mails[eve], 'Not me.'));

    expect([(await enquiry()).replies, await held()]).toMatchObject([[], [{ reason: 'notAllowed' }]]);
  });

  it('leaves no file, held mail or token when it is deleted', async () => {
    const { site, id, mails, deliver, office } = await enquired();
    await deliver(replyTo(mails[eve], 'A file.', { attachments: [pdf()] }));
    await deliver(replyTo(mails[eve], 'Me too.', { from: 'other@example.org' }));
    expect(await filesOnDisk(site)).toHaveLength(2);

    await office.remove(`enquiries/${id}`);
    await deliver(replyTo(mails[eve], 'Hello?'));

    expect([await filesOnDisk(site), await site.rows('heldMails')]).toEqual([[], []]);
    expect(JSON.stringify([await site.rows('replyTokens'), await site.rows('outbox')])).not.toContain(eve);
  });
});
