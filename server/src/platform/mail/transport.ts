import type { OutgoingMail } from './mail.ts';

export interface MailTransport {
  /** Gives the mail server's answer, or the file's path. */
  send(mail: OutgoingMail, signal?: AbortSignal): Promise<string>;
}

/** The mail itself was refused, so another attempt is pointless. Any other error may pass. */
export class MailRefused extends Error {}
