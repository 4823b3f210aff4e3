import { escapeMarkup } from '../text/escape-markup.ts';
import type { Letterhead } from './letterhead.ts';
import type { MailBody } from './mail.ts';

// Mail programs drop style sheets and custom properties, so the site's greys are repeated here, and set inline.
const colour = {
  text: '#14232e',
  muted: '#53636f',
  line: '#e1e6e8',
  page: '#f6f7f5',
};
const font = "font-family:Manrope,'Segoe UI',Helvetica,Arial,sans-serif";
const layoutTable = 'role="presentation" cellpadding="0" cellspacing="0"';

/** A mail with a marker has no title, since whatever comes before the marker would count as part of a reply. */
export function htmlLayout(body: MailBody, agency: Letterhead): string {
  const { language, marker, heading, paragraphs, facts = [], quote, button, replyHint } = body;

  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${marker ? '' : `<title>${escapeMarkup(heading)}</title>`}
</head>
<body style="margin:0;padding:32px 12px;background:${colour.page}">
${marker ? aside(marker, 'center') : ''}
<table ${layoutTable} align="center" width="100%"
  style="max-width:600px;table-layout:fixed;overflow-wrap:break-word;${font};font-size:16px;line-height:1.6;color:${colour.text}">
<tr><td style="padding:0 28px 20px;font-size:20px;font-weight:700">${masthead(agency)}</td></tr>
<tr><td style="padding:28px 28px 12px;background:#ffffff;border:1px solid ${colour.line};border-radius:16px">
<h1 style="margin:0 0 16px;font-size:24px;line-height:1.25">${escapeMarkup(heading)}</h1>
${paragraphs.map((text) => `<p style="margin:0 0 16px">${withLineBreaks(text)}</p>`).join('\n')}
${facts.length > 0 ? factTable(facts) : ''}
${quote ? quotation(quote, agency) : ''}
${button ? buttonLink(button.label, button.path, agency) : ''}
${replyHint ? aside(replyHint, 'left') : ''}
</td></tr>
<tr><td style="padding:20px 28px 0;font-size:14px;color:${colour.muted}">${footer(agency)}</td></tr>
</table>
</body>
</html>
`;
}

function aside(text: string, align: 'left' | 'center'): string {
  return `<p style="margin:0 0 16px;${font};font-size:14px;text-align:${align};color:${colour.muted}">${escapeMarkup(text)}</p>`;
}

function masthead({ name, logo }: Letterhead): string {
  const label = `<span style="vertical-align:middle">${escapeMarkup(name)}</span>`;
  if (!logo) return label;

  const style = 'margin-right:12px;vertical-align:middle;border-radius:10px';
  const image = (alt: string, width: number) =>
    `<img src="${escapeMarkup(logo.url)}" alt="${alt}" width="${width}" height="40" style="${style}">`;
  return logo.isWordmark ? image(escapeMarkup(name), 160) : image('', 40) + label;
}

function factTable(facts: NonNullable<MailBody['facts']>): string {
  const cell = `vertical-align:top;border-top:1px solid ${colour.line}`;
  const rows = facts.map(
    ({ label, value }) => `<tr>
<th scope="row" align="left" width="32%" style="padding:8px 12px 8px 0;${cell};font-weight:400;color:${colour.muted}">${escapeMarkup(label)}</th>
<td style="padding:8px 0;${cell}">${withLineBreaks(value)}</td>
</tr>`,
  );
  return `<table cellspacing="0" width="100%" style="margin:0 0 16px;table-layout:fixed">${rows.join('')}</table>`;
}

function quotation(text: string, { colours }: Letterhead): string {
  const style = `margin:0 0 16px;padding:16px 20px;background:${colours.brandTint};border-radius:10px;white-space:pre-wrap`;
  return `<blockquote style="${style}">${withLineBreaks(text)}</blockquote>`;
}

/** A table, since Outlook gives a link no padding. */
function buttonLink(label: string, path: string, { url, colours }: Letterhead): string {
  return `<table ${layoutTable} style="margin:8px 0 16px"><tr>
<td style="background:${colours.brand};border-radius:10px;mso-padding-alt:10px 22px">
<a href="${escapeMarkup(url + path)}" style="display:block;padding:10px 22px;color:#ffffff;font-weight:700;text-decoration:none">${escapeMarkup(label)}</a>
</td></tr></table>`;
}

function footer({ name, addressLines, email, phone, url, colours }: Letterhead): string {
  const link = (label: string, target: string) =>
    `<a href="${escapeMarkup(target)}" style="color:${colours.brand}">${escapeMarkup(label)}</a>`;

  return [
    escapeMarkup([name, ...addressLines].join(' · ')),
    `${link(email, `mailto:${email}`)} · <span style="white-space:nowrap">${escapeMarkup(phone)}</span>`,
    link(new URL(url).host, url),
  ].join('<br>');
}

function withLineBreaks(text: string): string {
  return escapeMarkup(text).replace(/\r\n?|\n/g, '<br>');
}
