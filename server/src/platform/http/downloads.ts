import { defaultLanguage } from '@brace/contract';
import type { FastifyRequest } from 'fastify';
import { escapeMarkup } from '../text/escape-markup.ts';
import { wordsIn } from '../words/words.ts';
import { cookieLanguage } from './request-language.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** A browser goes to this route by a link, so a person would see its refusal. */
    isDownload?: boolean;
  }
}

/** For a route whose downloads are recorded. An answer to HEAD would do the whole work, and count as one. */
export const downloadOptions = { exposeHeadRoute: false, config: { isDownload: true } };

export function isBrowserDownload({ routeOptions, headers }: FastifyRequest): boolean {
  return Boolean(routeOptions.config?.isDownload && headers.accept?.includes('text/html'));
}

/** Leads to the login and from there back to the file. It is no redirect, so that the status can stay 401. */
export function loginFirstPage(request: FastifyRequest): string {
  const language = cookieLanguage(request) ?? defaultLanguage;
  const target = escapeMarkup(`/login?download=${encodeURIComponent(request.url)}`);
  const words = escapeMarkup(wordsIn(language)('download.logIn'));

  return `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta http-equiv="refresh" content="0; url=${target}">
<title>${words}</title>
<a href="${target}">${words}</a>
</html>
`;
}

/** The Content-Disposition of a download. Browsers read the encoded name; the plain one is for simpler programs. */
export function asAttachment(fileName: string): string {
  const plain = fileName.replace(/[^\w .()-]/g, '_');
  const encoded = encodeURIComponent(fileName).replace(/['()*]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return `attachment; filename="${plain}"; filename*=UTF-8''${encoded}`;
}
