import { convert, type HtmlToTextOptions } from 'html-to-text';
import { type Attachment, simpleParser } from 'mailparser';
import { extension } from 'mime-types';
import { markerPattern } from '../../platform/mail/reply-marks.ts';
import { computeWithin } from '../../platform/time/time-limit.ts';
import { storableText } from './storable-text.ts';

export interface MailedFile {
  name: string;
  content: Buffer;
  /** Shown within the text, as a pasted screenshot or a signature's logo is. */
  isInline: boolean;
}

export interface ReplyContent {
  /** With its quotation. Nothing if there is too much to look through. */
  written?: string;
  files: MailedFile[];
  /** An emoji from Gmail, which is no answer. */
  isReaction: boolean;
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
const conversionLimitMs = 1000;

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

/** Throws if the mail cannot be read. */
export async function readContent(source: Buffer): Promise<ReplyContent> {
  const { text = '', html, attachments } = await simpleParser(source, plainParsing);
  if (attachments.some(({ contentType }) => encryption.test(contentType))) throw new Error('It is encrypted.');

  const written = writtenText(text, html || '');
  return {
    written: written && storableText(written),
    files: attachments.filter(({ contentType }) => !signature.test(contentType)).map(toFile),
    isReaction: attachments.some(({ contentType }) => contentType === 'text/vnd.google.email-reaction+json'),
  };
}

function writtenText(text: string, html: string): string | undefined {
  if (text.length > mostCharacters) return undefined;
  // Outlook leaves these where the pictures were.
  if (!isHtmlBetter(text, html)) return text.replace(/\[cid:[^\]\s]{1,200}\]/g, '');
  if (html.length > mostCharacters) return undefined;

  const converted = computeWithin(conversionLimitMs, () => convert(html, asWritten));
  return converted.replaceAll('\u00a0', ' ').replace(/^ +$/gm, '');
}

/** The plain part may be missing, or hold no more than a footer. Samsung's and Yahoo's may have lost their line breaks. */
function isHtmlBetter(text: string, html: string): boolean {
  if (text.trim() === '') return true;
  if (!markerPattern.test(html)) return false;

  const markerAt = text.search(markerPattern);
  if (markerAt < 0) return true;
  const beforeMarker = text.slice(text.lastIndexOf('\n', markerAt) + 1, markerAt);
  return /\p{L}/u.test(beforeMarker) || /-{5}\p{L}{2,4}: /u.test(text);
}

function toFile({ filename, contentType, content, related }: Attachment): MailedFile {
  const name = filename?.split(/[/\\]/).at(-1) || `attachment.${extension(contentType) || 'bin'}`;
  return { name: storableText(name), content, isInline: related === true };
}
