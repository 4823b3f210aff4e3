import type { Letterhead } from './letterhead.ts';
import type { MailBody } from './mail.ts';

export function textLayout(body: MailBody, agency: Letterhead): string {
  const { marker, heading, paragraphs, facts = [], quote, button, replyHint } = body;
  const blocks = [
    marker,
    heading,
    ...paragraphs,
    facts.map(({ label, value }) => `${label}: ${value}`).join('\n'),
    quote ? quote.replace(/\r\n?/g, '\n').replace(/^/gm, '> ') : '',
    button && `${button.label}: ${agency.url}${button.path}`,
    replyHint,
    // Mail programs know a signature by two dashes and a space.
    ['-- ', agency.name, ...agency.addressLines, agency.email, agency.phone, agency.url].join('\n'),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
