import type { Settings } from '../settings/settings.ts';
import { folderTransport } from './folder-transport.ts';
import type { MailTransport } from './mail.ts';
import { smtpTransport } from './smtp-transport.ts';

export function chooseTransport(settings: Settings, announce?: (line: string) => void): MailTransport {
  return settings.smtpUrl ? smtpTransport(settings.smtpUrl, settings) : folderTransport(settings, announce);
}
