import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTransport } from 'nodemailer';
import type { Settings } from '../settings/settings.ts';
import { composeMessage } from './compose-message.ts';
import type { MailTransport } from './mail.ts';

export function mailFolder({ dataDir }: Settings): string {
  return join(dataDir, 'mail');
}

/** Saves each mail as an `.eml` file, which any mail program opens. The names sort by time. */
export function folderTransport(settings: Settings, announce?: (line: string) => void): MailTransport {
  const folder = mailFolder(settings);
  const composer = createTransport({ streamTransport: true, buffer: true, newline: 'windows' });

  return {
    async send(mail) {
      const { message } = await composer.sendMail(composeMessage(mail, settings));
      const stem = join(folder, `${mail.date.toISOString().replace(/[:.]/g, '-')}-${mail.id}`);
      const file = `${stem}.eml`;

      await mkdir(folder, { recursive: true, mode: 0o700 });
      // Whoever watches the folder never sees half a mail.
      await writeFile(`${stem}.partial`, message, { flush: true });
      await rename(`${stem}.partial`, file);

      announce?.(`Mail to ${mail.to} saved as ${file}`);
      return file;
    },
  };
}
