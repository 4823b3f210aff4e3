import { isIPv6 } from 'node:net';
import { mailFolder } from '../../platform/mail/folder-transport.ts';
import type { Settings } from '../../platform/settings/settings.ts';
import { placeholderContacts } from '../../platform/settings/site-config.ts';
import { isCheckout } from '../release-command/checkout.ts';

const loopbackHosts = ['127.0.0.1', '::1', 'localhost'];
const wildcardHosts = ['0.0.0.0', '::'];

export function startMessage(settings: Settings, port: number, { isDemo = false, needsFounder = false } = {}): string {
  const { site, host, publicUrl, isHttps } = settings;
  const lines = [`${site.name} is running at http://${browsableHost(host)}:${port}`];

  if (publicUrl) {
    lines.push(`Its public address is ${publicUrl}`);
  } else if (loopbackHosts.includes(host)) {
    lines.push("To open it from a container's host or from a phone, start it with HOST=0.0.0.0.");
  } else {
    lines.push(`From a container's host or from a phone, open this machine's address with port ${port}.`);
  }

  if (!settings.smtpUrl) {
    const reason = isDemo ? 'The demo ignores SMTP_URL' : 'SMTP_URL is not set';
    lines.push(`${reason}, so mail is not sent but saved in ${mailFolder(settings)}`);
  }
  if (needsFounder) {
    const portal = isCheckout ? 'npm run portal --' : 'portal';
    lines.push(`Nobody can open the office yet. Make the first founder with: ${portal} staff add EMAIL`);
  }

  const placeholders = placeholderContacts(site);
  if (isHttps && placeholders.length > 0) {
    lines.push(`Warning: visitors see a placeholder ${placeholders.join(' and ')}. Set your own in the site config.`);
  }
  lines.push(...settings.warnings.map((warning) => `Warning: ${warning}`));
  return lines.join('\n');
}

function browsableHost(host: string): string {
  if (loopbackHosts.includes(host) || wildcardHosts.includes(host)) return 'localhost';
  return isIPv6(host) ? `[${host}]` : host;
}
