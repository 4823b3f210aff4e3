import { randomUUID } from 'node:crypto';
import { defaultLanguage } from '@brace/contract';
import { Command } from 'commander';
import { founderAddresses } from '../../identity/notices/mail-founders.ts';
import { chooseTransport } from '../../platform/mail/choose-transport.ts';
import type { Mail } from '../../platform/mail/mail.ts';
import { replyAddressOf } from '../../platform/settings/imap-variable.ts';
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

mailCommand
  .command('check')
  .description('log in to the mailbox of IMAP_URL, and change nothing there')
  .action(async () => console.log(await checkMailbox(await loadSettings())));

async function checkMailbox(settings: Settings): Promise<string> {
  const { imap, site } = settings;
  if (!imap) throw new Error('IMAP_URL is not set, so no replies are read');

  const { Mailbox } = await import('../../overviews/replies/mailbox.ts');
  const mailbox = new Mailbox(imap);
  try {
    await mailbox.connect();
    const { count } = await mailbox.open();
    const founders = founderAddresses(site);
    return [
      `Logged in to ${imap.host} as ${imap.user}. Mails in ${imap.folder}: ${count}.`,
      `Replies are sent to ${replyAddressOf(settings)}, which must deliver to that folder.`,
      `The founders' mail goes to ${founders.join(', ')}. Only the address of a founder's account can answer it.`,
    ].join('\n');
  } catch (cause) {
    throw new Error('Cannot read the mailbox of IMAP_URL', { cause });
  } finally {
    mailbox.close();
  }
}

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
