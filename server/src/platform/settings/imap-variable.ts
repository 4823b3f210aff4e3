import { createHash } from 'node:crypto';
import * as z from 'zod';
import { isLoopback, isMailAddress, isServerUrl } from './mail-variables.ts';

export interface ImapSettings {
  host: string;
  port: number;
  isSecure: boolean;
  user: string;
  password: string;
  folder: string;
}

// No message quotes the value, which holds a password.
export const imapUrl = z
  .string()
  .refine(isImapUrl, {
    error: 'must look like imaps://user:password@host, with # / ? % in the login percent-encoded',
    abort: true,
  })
  .transform((address): ImapSettings => {
    const { protocol, hostname, port, username, password, pathname } = new URL(address);
    const isSecure = protocol === 'imaps:';
    return {
      host: hostname.replace(/^\[|\]$/g, ''),
      port: Number(port || (isSecure ? 993 : 143)),
      isSecure,
      user: decodeURIComponent(username),
      password: decodeURIComponent(password),
      folder: decodeURIComponent(pathname.slice(1)) || 'INBOX',
    };
  })
  .refine(
    ({ isSecure, host }) => isSecure || isLoopback(host),
    'must start with imaps://, since imap:// is not encrypted and is only for this machine',
  );

/** Replies must reach the mailbox that is read. Its login is its address, where that is one. */
export function replyAddressOf({ imap, site }: { imap?: ImapSettings; site: { email: string } }): string {
  return imap && isMailAddress(imap.user) ? imap.user : site.email;
}

/** Without the password, so that a new one goes on where the old one stopped. */
export function mailboxKey({ host, user, folder }: ImapSettings): string {
  return createHash('sha256').update([host, user, folder].join('\n')).digest('hex');
}

function isImapUrl(address: string): boolean {
  if (!isServerUrl(address, ['imap:', 'imaps:'])) return false;
  const { username, password, pathname, search } = new URL(address);
  return username !== '' && password !== '' && search === '' && !pathname.includes('@');
}
