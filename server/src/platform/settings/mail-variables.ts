import addressparser from 'nodemailer/lib/addressparser';
import * as z from 'zod';

// Nodemailer reads any of its options from the query, even those that log the traffic or send nothing at all.
const smtpOptions = ['requireTLS', 'ignoreTLS', 'name', 'tls.servername', 'tls.rejectUnauthorized'];

// No message quotes the value, which holds a password.
export const smtpUrl = z
  .string()
  .refine(isSmtpUrl, {
    error:
      'must look like smtps://user:password@host:465 or smtp://host:587, with # / ? % in the login percent-encoded',
    abort: true,
  })
  .refine(
    (address) => [...new URL(address).searchParams.keys()].every((option) => smtpOptions.includes(option)),
    `takes only these options after its "?": ${smtpOptions.join(', ')}`,
  );

export const mailFrom = z
  .string()
  .transform((text) => addressparser(text, { flatten: true }))
  .refine(
    (mailboxes) => mailboxes.length === 1 && mailboxes.every(({ address }) => isMailAddress(address)),
    'must be one address, such as hello@example.com or Our Agency <hello@example.com>',
  )
  .transform(([mailbox]) => mailbox);

export function isMailAddress(text: string): boolean {
  return /^[^\s@<>()[\]\\,;:"]+@[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)*$/u.test(text);
}

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[?::1\]?)$/i.test(host);
}

export function isServerUrl(address: string, protocols: string[]): boolean {
  try {
    const { protocol, hostname, username, password, pathname, search, hash } = new URL(address);
    // This throws on a stray percent sign.
    decodeURIComponent(`${username}:${password}${pathname}`);
    const isLoginCutShort = search.includes('@') || hash !== '';
    return protocols.includes(protocol) && hostname !== '' && !isLoginCutShort;
  } catch {
    return false;
  }
}

function isSmtpUrl(address: string): boolean {
  return isServerUrl(address, ['smtp:', 'smtps:']) && new URL(address).pathname.length <= 1;
}
