import { isIPv4 } from 'node:net';
import { createTransport } from 'nodemailer';
import { describeError } from '../faults/describe-error.ts';
import { isLoopback } from '../settings/mail-variables.ts';
import type { Settings } from '../settings/settings.ts';
import { composeMessage } from './compose-message.ts';
import { MailRefused, type MailTransport } from './mail.ts';
import { refusesTheMail } from './smtp-refusal.ts';
import { withoutPassword } from './without-password.ts';

// Nodemailer's own would wait for up to ten minutes.
const timeouts = { dnsTimeout: 10_000, connectionTimeout: 10_000, greetingTimeout: 15_000, socketTimeout: 30_000 };

const noTlsAdvice = '; to send unencrypted to a server without TLS, end SMTP_URL with ?requireTLS=false';

export function smtpTransport(url: string, settings: Settings): MailTransport {
  const client = createTransport({ url, ...smtpOptions(url, settings) });
  const { username, password } = new URL(url);
  const login = { user: decodeURIComponent(username), password: decodeURIComponent(password) };

  return {
    async send(mail, signal) {
      const { response } = await client.sendMail({ ...composeMessage(mail, settings), signal }).catch((error) => {
        const advice = error.command === 'STARTTLS' ? noTlsAdvice : '';
        const reason = withoutPassword(describeError(error), login) + advice;
        throw refusesTheMail(error) ? new MailRefused(reason) : new Error(reason);
      });
      return response;
    },
  };
}

/** What the URL's own options leave open. */
export function smtpOptions(url: string, { publicUrl }: Pick<Settings, 'publicUrl'>) {
  const { hostname, searchParams } = new URL(url);

  return {
    ...timeouts,
    name: publicUrl && greetingName(new URL(publicUrl).hostname),
    // In Nodemailer it would overrule `ignoreTLS`.
    requireTLS: !isLoopback(hostname) && searchParams.get('ignoreTLS') !== 'true',
  };
}

/** In EHLO an IP address goes in brackets. */
function greetingName(hostname: string): string {
  return isIPv4(hostname) ? `[${hostname}]` : hostname.replace('[', '[IPv6:');
}
