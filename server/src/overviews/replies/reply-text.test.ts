import { languageCodes } from '@brace/contract';
import { describe, expect, it } from 'vitest';
import { composeMail, mailPrograms, quoted, replyBodies, replyTo } from '../../testing/mail-programs.ts';
import { newTextOf } from './new-text.ts';
import { ana, createMailDesk } from './testing/mail-desk.ts';

const texts = {
  en: 'It’s still broken, and costs us €50 a day. The server says:\n\nFrom: shop@example.com\nSubject: Order\n> npm run build\n\nOn Monday we wrote:\nnothing <b>new</b>.',
  es: '¿Podéis mirarlo mañana?\n\nDe: la tienda\nGracias, Íñigo',
  de: 'Das Problem besteht weiter. Grüße aus Köln!\n\nVon: 9 Uhr\nBis: 12 Uhr\n\n-- \nAna',
  bg: 'Кошницата пак е празна.\n\nОт: вчера\nБлагодаря!',
};

function inWindows1251(text) {
  const letters = new TextDecoder('windows-1251').decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  return Buffer.from([...text].map((letter) => letters.indexOf(letters.includes(letter) ? letter : '?')));
}

describe("a reply's new text is in the thread, whole", () => {
  it.each(languageCodes)('from each mail program in %s, with a plain part or as HTML alone', async (language) => {
    const desk = await createMailDesk();
    await desk.site.database.updateTable('users').set({ language }).execute();
    const { mails, replies } = await desk.ask();
    const text = texts[language];

    for (const program of mailPrograms) {
      const bodies = replyBodies(mails[ana], text, program, language);
      await desk.deliver(replyTo(mails[ana], text, bodies));
      expect((await replies()).at(-1), program).toBe(text);

      await desk.deliver(replyTo(mails[ana], text, { html: bodies.html, text: undefined }));
      // HTML has no spaces at the end of a line.
      expect((await replies()).at(-1), `${program}, HTML`).toBe(text.replace(' \n', '\n'));
    }
    expect(await replies()).toHaveLength(2 * mailPrograms.length);
    expect(await desk.held()).toEqual([]);
  });

  it.each(['text', 'html'])('in Windows-1251, as %s', async (part) => {
    const desk = await createMailDesk();
    const { mails, replies } = await desk.ask();
    const content = inWindows1251(replyBodies(mails[ana], texts.bg, 'Outlook', 'bg')[part]);
    const head = [
      `From: =?windows-1251?B?${inWindows1251('Ана').toString('base64')}?= <ANA@example.com>`,
      `In-Reply-To: ${mails[ana].messageId}`,
      `Content-Type: text/${part === 'text' ? 'plain' : 'html'}; charset=windows-1251`,
      'Content-Transfer-Encoding: 8bit',
    ];

    await desk.deliver(Buffer.concat([Buffer.from(`${head.join('\r\n')}\r\n\r\n`), content]));

    expect(await replies()).toEqual([texts.bg]);
  });

  it('with long lines unwrapped, links once, and no signs that cannot be stored', async () => {
    const desk = await createMailDesk();
    const { mails, replies } = await desk.ask();
    const line = 'A long line. '.repeat(20).trim();
    const html = `<h1>Look</h1><p>${line}</p><a href="https://a.test/">https://a.test/</a> <a href="https://b.test/">here</a><script>x()</script>`;

    await desk.deliver(replyTo(mails[ana], '', { text: undefined, html }));
    await desk.deliver(replyTo(mails[ana], 'Nu\0l'));

    expect(await replies()).toEqual([`Look\n\n${line}\n\nhttps://a.test/ here [https://b.test/]`, 'Nul']);
  });

  it("from the HTML part, where Samsung's plain part has lost its lines", async () => {
    const desk = await createMailDesk();
    const { mails, replies } = await desk.ask();
    const { html } = replyBodies(mails[ana], 'One\nTwo', 'Outlook', 'en');

    await desk.deliver(
      replyTo(mails[ana], '', {
        html,
        text: `OneTwo\n-------- Original message --------From: Brace ${mails[ana].text}`,
      }),
    );

    expect(await replies()).toEqual(['One\nTwo']);
  });

  it.each(['text', 'html'])("or the founders are told, if some is inside Outlook's quotation, as %s", async (part) => {
    const desk = await createMailDesk();
    const { mails, replies } = await desk.ask();
    const body = replyBodies(mails[ana], 'See below.', 'Outlook', 'en')[part].replace(
      'Technical issue',
      'Technical issue Urgent!',
    );

    await desk.deliver(replyTo(mails[ana], '', { text: undefined, html: undefined, [part]: body }));

    expect([await replies(), await desk.held()]).toMatchObject([
      ['See below.'],
      [{ reason: 'textLeftOut', hasOriginal: true }],
    ]);
  });

  it('where the mail service has replaced our Message-ID', async () => {
    const desk = await createMailDesk();
    const { mails, replies } = await desk.ask();
    const [theirs, { references }] = ['<0100-abc@mailer.test>', mails[ana]];

    await desk.deliver(
      composeMail({ from: ana, inReplyTo: theirs, references: `${references} ${theirs}`, text: 'Yes' }),
    );

    expect(await replies()).toEqual(['Yes']);
  });
});

describe('cutting a reply', () => {
  const ours = '-=- Write your reply above this line -=-\n\nWhich browser?\n\nWhich page?\n\n-- \nBrace Studio';
  const wrote = 'On 3/1/27 09:00, Brace Studio wrote:';

  it.each([
    [
      'answers between the quoted lines',
      `Hi\n${wrote}\n${quoted(ours).replace('browser?', 'browser?\nFirefox')}\nBye`,
      'Hi\n\nFirefox\n\nBye',
    ],
    [
      'a last line that ends in a colon',
      `Write to a@b.test at 9:30:\n\n${quoted(`${wrote}\n\n${ours}`)}`,
      'Write to a@b.test at 9:30:',
    ],
    [
      'a line with a date right above the attribution',
      `On 5 March it failed\n${wrote}\n${quoted(ours)}`,
      'On 5 March it failed',
    ],
    ['pasted output right above the attribution', `> npm test\n${wrote}\n${quoted(ours)}`, '> npm test'],
    ['pasted headers right above the quotation', `From: shop\nTo: me\n\n${quoted(ours)}`, 'From: shop\nTo: me'],
    ['a quotation without signs', `Yes\n\n${wrote}\n\n${ours}`, 'Yes'],
    [
      "the old Outlook's headers",
      `Yes\r\n\r\n-----Original Message-----\r\nFrom: Brace\r\nSubject: A long\r\n one\r\n\r\n${ours}`,
      'Yes',
    ],
    ['a quotation whose marker was deleted', `${wrote}\n> Which page?\n\nThe second`, 'The second'],
    [
      "somebody else's quotation, where ours was deleted",
      'On 3/1/27 09:00, Bob wrote:\n> It is down',
      'On 3/1/27 09:00, Bob wrote:\n> It is down',
    ],
    [
      'lines that begin as an attribution does',
      `Hola:\nEl 5 de marzo de 2027 a las 9:00 va bien.\nAna\n${wrote}\n${ours}`,
      'Hola:\nEl 5 de marzo de 2027 a las 9:00 va bien.\nAna',
    ],
    [
      "Gmail's attribution on a German phone",
      `Ja\n\nBrace Studio <a@b.test> schrieb am Mo., 1. März 2027,\n09:00:\n\n${quoted(ours)}`,
      'Ja',
    ],
    ["GMX's headers", `Ja\n\nGesendet: Montag\nVon: Brace Studio\nBetreff: x\n\n${ours}`, 'Ja'],
    [
      "abv.bg's headers",
      `Да\n\n >-------- Оригинално писмо --------\n\n >От: Brace Studio\n\n >До: ana\n\n${ours}`,
      'Да',
    ],
    ['a selection that Apple Mail quotes', `${quoted(`${wrote}\n\nWhich page?`)}\n\nThe second`, 'The second'],
    ["Outlook's quotation whose marker was deleted", 'Yes\n\nFrom: Brace Studio\n\nWhich page?\n\nBrace Studio', 'Yes'],
    [
      'pasted headers of ours',
      'I got this:\nFrom: Brace Studio\nIs it real?',
      'I got this:\nFrom: Brace Studio\nIs it real?',
    ],
    ['a decorated line', 'Yes\n-=-=-=-=-=-\nAna', 'Yes\n-=-=-=-=-=-\nAna'],
  ])('copes with %s', (_, written, expected) => {
    expect(newTextOf(written, ['Brace Studio'])).toBe(expected);
  });
});
