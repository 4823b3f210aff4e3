import { randomUUID } from 'node:crypto';
import { defaultLanguage } from '@brace/contract';
import { Command } from 'commander';
import { chooseTransport } from '../../platform/mail/choose-transport.ts';
import type { Mail } from '../../platform/mail/mail.ts';
import { isMailAddress } from '../../platform/settings/mail-variables.ts';
import { loadSettings, type Settings } from '../../platform/settings/settings.ts';
import { systemClock as clock } from '../../platform/time/clock.ts';
import { wordsIn } from '../../platform/words/words.ts';

export const mailCommand = new Command('mail').description('check the mail settings');

mailCommand
  .command('test')
  .description("send one mail now, past the outbox, and print the mail server's answer")
  .argument('<address>', 'where to send it')
  .action(async (address: string) => console.log(await sendTestMail(await loadSettings(), address)));

/** Gives a report for the terminal. */
export async function sendTestMail(settings: Settings, address: string): Promise<string> {
  if (!isMailAddress(address)) throw new Error(`"${address}" is not an e-mail address`);

  const mail = { ...testMail(address, settings.site.name), id: randomUUID(), date: clock() };
  try {
    const answer = await chooseTransport(settings).send(mail);
    if (settings.smtpUrl) return `The mail server accepted the mail to ${address}: ${answer}`;
    return `SMTP_URL is not set, so the mail to ${address} was saved as ${answer}`;
  } catch (cause) {
    throw new Error(settings.smtpUrl ? 'Cannot send through SMTP_URL' : 'Cannot save the mail in DATA_DIR', { cause });
  }
}

function testMail(to: string, agency: string): Mail {
  const t = wordsIn(defaultLanguage);
  return {
    to,
    subject: t('test.subject', { agency }),
    body: { language: defaultLanguage, heading: t('test.heading'), paragraphs: [t('test.text')] },
  };
}
