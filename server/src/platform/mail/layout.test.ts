import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { createMailingApp } from '../../testing/mailing-app.ts';
import { sampleMail } from '../../testing/queued-mail.ts';
import { createTestFolder } from '../../testing/test-database.ts';
import { queueMail } from './outbox.ts';

const agency = { name: 'Söhne & Co', email: 'hi@agency.test', phone: '+44 20 7946 0000', address: '1 High St\nLeeds' };

async function received(changes = {}, { siteConfig = {}, variables = {} } = {}) {
  const site = await createMailingApp({
    siteConfig: { ...agency, ...siteConfig },
    variables: { PUBLIC_URL: 'https://agency.test', ...variables },
  });
  await queueMail(site.database, { ...sampleMail, ...changes }, site.clock());
  await site.sendDueMail();
  return site.mailServer.inbox[0];
}

describe('a mail', () => {
  it('shows no sign of a quotation that is empty', async () => {
    const { text } = await received({ body: { ...sampleMail.body, quote: '' } });

    expect(text).not.toContain('>');
  });

  it("says the same as text and as HTML, above the agency's contacts", async () => {
    const { text, html } = await received({
      body: {
        language: 'de',
        heading: 'Heading',
        paragraphs: ['First.', 'Second.'],
        facts: [
          { label: 'Order', value: 'ORD-1001' },
          { label: 'Unknown', value: '' },
        ],
        quote: 'One\r\nTwo',
        button: { label: 'Open', path: '/dashboard?a=1&b=2' },
      },
    });

    expect(text.trim().split('\n\n')).toEqual([
      'Heading',
      'First.',
      'Second.',
      'Order: ORD-1001',
      '> One\n> Two',
      'Open: https://agency.test/dashboard?a=1&b=2',
      '-- \nSöhne & Co\n1 High St\nLeeds\nhi@agency.test\n+44 20 7946 0000\nhttps://agency.test',
    ]);
    for (const part of ['lang="de"', 'Second.', 'ORD-1001', 'One<br>Two', 'a=1&amp;b=2', 'Söhne &amp; Co', 'Leeds']) {
      expect(html).toContain(part);
    }
    expect(html).not.toMatch(/Unknown|<img/);
  });

  it('shows the logo when the agency has one', async () => {
    const logo = join(await createTestFolder(), 'logo.svg');
    await writeFile(logo, '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>');

    const { html } = await received({}, { siteConfig: { logo } });

    expect(html).toContain('<img src="https://agency.test/brand/logo.png"');
  });

  it.each([
    [undefined, { name: 'Söhne & Co', address: 'hi@agency.test' }],
    ['robot@agency.test', { name: 'Söhne & Co', address: 'robot@agency.test' }],
    ['"Robot, the" <robot@agency.test>', { name: 'Robot, the', address: 'robot@agency.test' }],
  ])('with MAIL_FROM %s comes from %o, and a reply reaches the agency', async (MAIL_FROM, from) => {
    const mail = await received({}, { variables: { MAIL_FROM } });

    expect(mail).toMatchObject({ from, replyTo: [{ address: 'hi@agency.test' }] });
  });

  it("declares an invitation's method in its MIME part", async () => {
    const content = 'BEGIN:VCALENDAR\r\nMETHOD:CANCEL\r\nEND:VCALENDAR\r\n';

    const { attachments } = await received({ calendar: { method: 'CANCEL', content } });

    expect(attachments).toContainEqual(expect.objectContaining({ mimeType: 'text/calendar', method: 'CANCEL' }));
  });
});

describe("the agency's colours", () => {
  it('take the place of the default ones in a mail', async () => {
    const body = { ...sampleMail.body, quote: 'Words', button: { label: 'Open', path: '/' } };
    const { html } = await received({ body }, { siteConfig: { colours: { brand: '#7c2d12' } } });

    expect(html.match(/(background|color):#(7c2d12|f2eae7|0b6b5d|e4f3ef)/g)).toEqual([
      'background:#f2eae7',
      'background:#7c2d12',
      'color:#7c2d12',
      'color:#7c2d12',
    ]);
  });
});
