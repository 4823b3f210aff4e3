import { languageKey } from '@brace/contract';
import { describe, expect, it } from 'vitest';
import { createAccount } from '../../identity/accounts/accounts.ts';
import { dayMs } from '../../platform/time/clock.ts';
import { createMailingApp } from '../../testing/mailing-app.ts';
import { createTestApp } from '../../testing/test-app.ts';
import { ana } from '../../testing/visitor.ts';

/** Never wakes the sender, since the enquiry must. */
async function mailsOf(site, changes = {}, visitor = site.visitor()) {
  await visitor.enquire(changes);
  await site.mailSender.settled();
  const [toFounders] = site.mailServer.mailsTo(site.settings.site.email);
  const [toSender] = site.mailServer.mailsTo(ana.email);
  return { toFounders, toSender };
}

describe("the founders' mail", () => {
  it('holds the whole enquiry, and a reply reaches its sender', async () => {
    const extras = { phone: '+359 2 000 0000', company: 'Example Ltd', budget: '5k-15k', language: 'bg' };

    const { toFounders } = await mailsOf(await createMailingApp(), extras);

    expect(toFounders).toMatchObject({
      subject: 'New enquiry from Ana Example: Website development',
      replyTo: [{ name: 'Ana Example', address: ana.email }],
    });
    for (const part of [ana.email, extras.phone, extras.company, '$5,000 to $15,000', 'Bulgarian', 'shop by spring']) {
      expect(toFounders.text).toContain(part);
      expect(toFounders.html).toContain(part);
    }
  });

  it('goes once to each of notifyEmails, in the language of its staff account', async () => {
    const notifyEmails = ['Max@agency.test', 'leo@agency.test', 'LEO@agency.test'];
    const site = await createMailingApp({ siteConfig: { notifyEmails } });
    const max = { ...ana, username: 'max', email: 'max@agency.test', role: 'staff', language: 'de' };
    const stranger = { ...ana, email: 'leo@agency.test', role: 'client', language: 'es' };
    for (const account of [max, stranger]) await createAccount(site.database, account, site.clock());

    await mailsOf(site, { language: 'bg' });

    expect(site.mailServer.inbox).toHaveLength(3);
    expect(site.mailServer.mailsTo('Max@agency.test')[0].text).toContain('Sprache: Bulgarisch');
    expect(site.mailServer.mailsTo('LEO@agency.test')[0].text).toContain('Language: Bulgarian');
  });

  it.each([
    ["O'Brien & Söhne", "O'Brien &amp; Söhne"],
    ['Иван', 'Иван'],
    ['<b>x</b>', '&lt;b&gt;x&lt;/b&gt;'],
    ['{{agency}} {{service}}', '{{agency}} {{service}}'],
    ['$t(test.heading) $&', '$t(test.heading) $&amp;'],
    ['Bo "B", <bo@example.com>;', 'Bo &quot;B&quot;, &lt;bo@example.com&gt;;'],
    ['Иван "И", младши', 'Иван &quot;И&quot;, младши'],
    ['=?UTF-8?Q?Bo?=', '=?UTF-8?Q?Bo?='],
  ])('keeps %s as it was typed', async (typed, escaped) => {
    const { toFounders } = await mailsOf(await createMailingApp(), { lastName: typed, company: typed, message: typed });

    expect(toFounders.subject).toBe(`New enquiry from Ana ${typed}: Website development`);
    expect(toFounders.replyTo).toEqual([{ name: `Ana ${typed}`, address: ana.email }]);
    for (const lead of ['from Ana ', 'Company: ', '> ']) expect(toFounders.text).toContain(lead + typed);
    for (const end of ['</h1>', '</td>', '</blockquote>']) expect(toFounders.html).toContain(escaped + end);
  });

  it('arrives after an outage of the mail server', async () => {
    const site = await createMailingApp();
    await site.mailServer.goDown();
    expect((await site.visitor().enquire()).statusCode).toBe(200);
    await site.mailSender.settled();

    await site.mailServer.comeUp();
    site.passTime(5000);
    await site.sendDueMail();

    expect(site.mailServer.inbox).toHaveLength(2);
  });
});

describe('the acknowledgement', () => {
  it.each([
    ['de-AT', 'bg', 'Wir haben Ihre Nachricht erhalten'],
    ['es', '', 'hemos recibido su mensaje'],
    [undefined, 'bg', 'получихме съобщението ви'],
    ['fr', 'fr', 'we have received your message'],
  ])('with language %s and the cookie "%s" says: %s', async (language, cookie, subject) => {
    const site = await createMailingApp();
    const visitor = site.visitor();
    visitor.cookies[languageKey] = cookie;

    const { toSender } = await mailsOf(site, { language }, visitor);

    expect(toSender.subject).toBe(`${site.settings.site.name}: ${subject}`);
  });

  it('repeats nothing that the sender wrote', async () => {
    const fields = ['firstName', 'lastName', 'phone', 'company', 'message'].map((field) => [field, 'Cheap pills']);

    const { toSender } = await mailsOf(await createMailingApp(), Object.fromEntries(fields));

    expect(JSON.stringify(toSender)).not.toContain('pills');
  });

  it('goes to one address three times a day, whatever its case and the instance', async () => {
    const first = await createTestApp();
    const second = await createTestApp({ database: first.database });
    const recipients = async () => (await first.rows('outbox')).map(({ recipient }) => recipient.toLowerCase());
    const acknowledgements = async () => (await recipients()).filter((recipient) => recipient === ana.email);

    const spellings = ['ana@example.com', 'Ana@Example.com', ' ANA@EXAMPLE.COM '];
    await Promise.all([first, second].flatMap((site) => spellings.map((email) => site.visitor().enquire({ email }))));

    expect(await first.rows('enquiries')).toHaveLength(6);
    expect(await acknowledgements()).toHaveLength(3);
    expect(await recipients()).toHaveLength(6 + 3);

    first.passTime(dayMs);
    await first.visitor().enquire();
    expect(await acknowledgements()).toHaveLength(4);
  });
});
