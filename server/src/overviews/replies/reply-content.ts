import { convert, type HtmlToTextOptions } from 'html-to-text';
import { type Attachment, simpleParser } from 'mailparser';
import { extension } from 'mime-types';
import { markerPattern } from '../../platform/mail/reply-marks.ts';
import { newTextOf } from './new-text.ts';
import { storableText } from './storable-text.ts';

export interface MailedFile {
  name: string;
  content: Buffer;
  /** Shown within the text, as a pasted screenshot or a signature's logo is. */
  isInline: boolean;
}

export interface ReplyContent {
  /** Nothing if there is too much to look through. */
  message?: string;
  files: MailedFile[];
}

/** The parts as they are, since mailparser's own conversions are slow on large mail, and wrap its lines. */
export const plainParsing = {
  skipHtmlToText: true,
  skipTextToHtml: true,
  skipTextLinks: true,
  keepCidLinks: true,
  keepDeliveryStatus: true,
  ignoreEmbedded: true,
};

// Beyond these, converting and cutting would hold up the server.
const mostCharacters = 1_000_000;
const mostTags = 20_000;

const oneLine = { leadingLineBreaks: 1, trailingLineBreaks: 1 };
const asWritten: HtmlToTextOptions = {
  wordwrap: false,
  selectors: [
    ...['img', 'title', 'style'].map((selector) => ({ selector, format: 'skip' })),
    ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((selector) => ({ selector, options: { uppercase: false } })),
    // Outlook makes a paragraph of every line.
    ...['tr', 'td', 'th', 'p.MsoNormal'].map((selector) => ({ selector, format: 'block', options: oneLine })),
    { selector: 'a', options: { hideLinkHrefIfSameAsText: true } },
    { selector: 'a[href^="mailto:"]', format: 'inline' },
  ],
};

const signature = /^application\/(x-)?(pkcs7|pgp)-signature$/;
const encryption = /^application\/((x-)?pkcs7-mime|pgp-encrypted)$/;

/** Throws if the mail cannot be read. `agency` has the names by which a quotation of our mail is known. */
export async function readContent(source: Buffer, agency: string[]): Promise<ReplyContent> {
  const { text = '', html, attachments } = await simpleParser(source, plainParsing);
  if (attachments.some(({ contentType }) => encryption.test(contentType))) throw new Error('It is encrypted.');

  const files = attachments.filter(({ contentType }) => !signature.test(contentType)).map(toFile);
  const written = writtenText(text, html || '');
  return { message: written === undefined ? undefined : newTextOf(storableText(written), agency), files };
}

/** The plain part may be missing, or hold no more than a footer. */
function writtenText(text: string, html: string): string | undefined {
  if (text.length > mostCharacters) return undefined;
  const isHtmlBetter = text.trim() === '' || (!markerPattern.test(text) && markerPattern.test(html));
  // Outlook leaves these where the pictures were.
  if (!isHtmlBetter) return text.replace(/\[cid:[^\]\s]{1,200}\]/g, '');

  if (html.length > mostCharacters || html.split('<').length > mostTags) return undefined;
  return convert(html, asWritten).replaceAll('\u00a0', ' ').replace(/^ +$/gm, '');
}

function toFile({ filename, contentType, content, related }: Attachment): MailedFile {
  const name = filename?.split(/[/\\]/).at(-1) || `attachment.${extension(contentType) || 'bin'}`;
  return { name: storableText(name), content, isInline: related === true };
}
