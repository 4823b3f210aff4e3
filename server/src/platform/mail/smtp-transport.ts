import { isIPv4 } from 'node:net';
import { createTransport } from 'nodemailer';
import { describeError } from '../faults/describe-error.ts';
import type { Settings } from '../settings/settings.ts';
import { composeMessage } from './compose-message.ts';
import { MailRefused, type MailTransport } from './mail.ts';
import { refusesTheMail } from './smtp-refusal.ts';

// Nodemailer's own would wait for up to ten minutes.
const timeouts = { dnsTimeout: 10_000, connectionTimeout: 10_000, greetingTimeout: 15_000, socketTimeout: 30_000 };

const noTlsAdvice = '; to send unencrypted to a server without TLS, end SMTP_URL with ?requireTLS=false';

export function smtpTransport(url: string, settings: Settings): MailTransport {
  const client = createTransport({ url, ...smtpOptions(url, settings) });

  return {
    async send(mail, signal) {
      const { response } = await client.sendMail({ ...composeMessage(mail, settings), signal }).catch((error) => {
        const advice = error.command === 'STARTTLS' ? noTlsAdvice : '';
        const reason = withoutPassword(describeError(error), new URL(url)) + advice;
        throw refusesTheMail(error) ? new MailRefused(reason) : new Error(reason);
      });
      return response;
    },
  };
}

/** What the URL's own options leave open. */
export function smtpOptions(url: string, { publicUrl }: Pick<Settings, 'publicUrl'>) {
  const { hostname, searchParams } = new URL(url);
  const isLoopback = /^(localhost|127(\.\d+){3}|\[::1\])$/i.test(hostname);

  return {
    ...timeouts,
    name: publicUrl && greetingName(new URL(publicUrl).hostname),
    // In Nodemailer it would overrule `ignoreTLS`.
    requireTLS: !isLoopback && searchParams.get('ignoreTLS') !== 'true',
  };
}

/** In EHLO an IP address goes in brackets. */
function greetingName(hostname: string): string {
  return isIPv4(hostname) ? `[${hostname}]` : hostname.replace('[', '[IPv6:');
}

/** A server may quote the login that it rejects, which travels as base64. */
function withoutPassword(text: string, url: URL): string {
  if (!url.password) return text;

  const [user, password] = [decodeURIComponent(url.username), decodeURIComponent(url.password)];
  const encoded = [`\0${user}\0${password}`, password].map((login) => Buffer.from(login).toString('base64'));
  return [...encoded, password].reduce((rest, secret) => rest.replaceAll(secret, '***'), text);
}
