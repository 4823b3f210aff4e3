import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTransport } from 'nodemailer';
import PostalMime from 'postal-mime';
import { describe, expect, it } from 'vitest';
import { createMailingApp } from '../../testing/mailing-app.ts';
import { sampleMail } from '../../testing/queued-mail.ts';
import { createTestFolder } from '../../testing/test-database.ts';
import { smtpError, TestMailServer } from '../../testing/test-mail-server.ts';
import { loadSettings } from '../settings/settings.ts';
import { chooseTransport } from './choose-transport.ts';
import { MailRefused } from './mail.ts';
import { queueMail } from './outbox.ts';
import { smtpOptions } from './smtp-transport.ts';

const mail = { ...sampleMail, id: 'first', date: new Date('2027-03-15T13:00:00Z') };
const password = 'p@ss/wörd#1';
const login = `ana%40example.com:${encodeURIComponent(password)}`;

async function sendThrough(url: string, variables = {}) {
  return chooseTransport(await loadSettings({ SMTP_URL: url, ...variables }, await createTestFolder())).send(mail);
}

describe('SMTP', () => {
  it('logs in over TLS at an smtps address, and trusts no unknown certificate unless told to', async () => {
    const logins = [];
    const { port } = await TestMailServer.start({
      secure: true,
      onAuth: (auth, _session, done) => done(null, { user: logins.push(auth) }),
    });
    const url = `smtps://${login}@127.0.0.1:${port}`;

    await expect(sendThrough(url)).rejects.toThrow('certificate');
    expect(await sendThrough(`${url}?tls.rejectUnauthorized=false`)).toMatch(/^250/);

    expect(logins).toMatchObject([{ username: 'ana@example.com', password }]);
  });

  it('sends nothing in the clear with requireTLS', async () => {
    const { url } = await TestMailServer.start();

    await expect(sendThrough(`${url}?requireTLS=true`)).rejects.toThrow('STARTTLS');
  });

  it.each([
    [450, false],
    [550, true],
  ])('takes a %i for the recipient as final: %s', async (code, isFinal) => {
    const { url } = await TestMailServer.start({ onRcptTo: (_to, _session, done) => done(smtpError(code, 'No')) });

    const error = await sendThrough(url).catch((error) => error);

    expect([error instanceof MailRefused, error.message]).toEqual([isFinal, expect.stringContaining(`${code} No`)]);
  });

  it.each([
    ['onMailFrom', 530, 'Authentication required', false],
    ['onMailFrom', 550, 'Not from here', false],
    ['onRcptTo', 530, '5.7.0 Must issue a STARTTLS command first', false],
    ['onRcptTo', 554, '5.7.1 <ana@example.com>: Relay access denied', false],
    ['onRcptTo', 553, '5.7.1 <hello@example.com>: Sender address rejected: not owned by user', false],
    ['onData', 550, '5.4.5 Daily user sending quota exceeded', false],
    ['onData', 554, '5.2.252 SendAsDenied', false],
    ['onData', 554, 'Message rejected: Email address is not verified', false],
    ['onData', 550, 'The from address does not match a verified identity', false],
    ['onMailFrom', 552, '5.3.4 Message size exceeds fixed limit', true],
    ['onRcptTo', 550, '5.1.1 Recipient address rejected: User unknown in relay recipient table', true],
    ['onRcptTo', 550, '<relay.author@example.com> is not here', true],
    ['onRcptTo', 552, 'Mailbox is over quota', true],
    ['onData', 554, '5.7.1 Message rejected as spam', true],
  ])('tells our account from the mail: %s, %i %s, final: %s', async (step, code, words, isFinal) => {
    const { url } = await TestMailServer.start({
      [step](subject, _session, done) {
        subject.resume?.();
        done(smtpError(code, words));
      },
    });

    const error = await sendThrough(url).catch((error) => error);

    expect([error instanceof MailRefused, error.message]).toEqual([isFinal, expect.stringContaining(words)]);
  });

  it.each([
    ['https://portal.example.com:8443', '', 'portal.example.com'],
    ['http://192.0.2.7', '', '[192.0.2.7]'],
    ['https://portal.example.com', '?name=mail.example.com', 'mail.example.com'],
  ])('greets as the host of %s%s', async (publicUrl, options, name) => {
    const names = [];
    const { url } = await TestMailServer.start({
      onMailFrom(_from, session, done) {
        names.push(session.hostNameAppearsAs);
        done();
      },
    });

    await sendThrough(url + options, { PUBLIC_URL: publicUrl });

    expect(names).toEqual([name]);
  });

  it.each([
    ['smtp://ana:secret@mail.example.com', true],
    ['smtp://127.0.0.1.example.com:25', true],
    ['smtp://mail.example.com?requireTLS=false', false],
    ['smtp://mail.example.com?ignoreTLS=true', false],
    ['smtp://localhost:25', false],
    ['smtp://[::1]:25', false],
  ])('requires TLS of %s: %s', (url, requireTLS) => {
    expect(createTransport({ url, ...smtpOptions(url, {}) }).options).toMatchObject({ requireTLS });
  });

  it('keeps the mail when the login is refused, and the password out of the log and the outbox', async () => {
    const encoded = Buffer.from(`\0ana@example.com\0${password}`).toString('base64');
    const mailServer = await TestMailServer.start({
      onAuth: (auth, _session, done) => done(smtpError(535, `Wrong: ${auth.password} ${encoded}`)),
    });
    const variables = { SMTP_URL: `smtp://${login}@127.0.0.1:${mailServer.port}` };
    const site = await createMailingApp({ mailServer, variables });

    await queueMail(site.database, sampleMail, site.clock());
    await site.sendDueMail();

    const reason = 'Invalid login: 535 Wrong: *** ***';
    expect(await site.rows('outbox')).toMatchObject([{ status: 'pending', lastError: reason }]);
    expect(site.logs.map((line) => JSON.parse(line))).toMatchObject([{ reason }]);
  });
});

describe('without SMTP_URL', () => {
  it('a mail becomes one announced .eml file, however often it is tried', async () => {
    const settings = await loadSettings({}, await createTestFolder());
    const lines = [];
    const transport = chooseTransport(settings, (line) => lines.push(line));

    const file = await transport.send(mail);
    await transport.send(mail);

    expect(await readdir(join(settings.dataDir, 'mail'))).toEqual(['2027-03-15T13-00-00-000Z-first.eml']);
    expect(await PostalMime.parse(await readFile(file))).toMatchObject({ subject: 'Your code' });
    expect(lines[0]).toBe(`Mail to ana@example.com saved as ${file}`);
  });
});
