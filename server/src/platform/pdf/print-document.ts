import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import { defaultColours, isWordmark, type Language } from '@brace/contract';
import { ApiError } from '../http/api-error.ts';
import type { Settings } from '../settings/settings.ts';
import { type PdfFiles, type PdfJob, pdfRenderer } from './render-pdf.ts';

interface Document extends Partial<Pick<PdfJob, 'files' | 'spellsOutMissing'>> {
  /** A file that imports `/house.typ`. */
  template: URL;
  /** The other files that it imports, each as `/` and its name. */
  parts?: URL[];
  data: { language: Language };
}

export type MadePdf = ReturnType<typeof pdfFile>;

export function pdfFile(name: string, content: Buffer) {
  return { id: randomUUID(), name: `${name}.pdf`, size: content.length, content };
}

export function pdfFailed(cause: unknown): ApiError {
  return new ApiError(503, 'pdfFailed', 'The PDF could not be made, so nothing was issued or sent.').because(cause);
}

export function footerOf({ site, publicUrl }: Settings): string {
  const host = publicUrl && new URL(publicUrl).host;
  return [site.name, site.email, site.phone, host].filter(Boolean).join(' · ');
}

/** Gives the function that prints in the agency's look. Each has its own queue, so that no bill waits for a report. */
export function documentPrinter() {
  const render = pdfRenderer();

  return async ({ site }: Settings, { template, parts = [], data, files, ...options }: Document) => {
    const { name, logo, colours = defaultColours } = site;
    const logoName = logo && `logo${extname(logo.url)}`;
    const brand = { name, logo: logoName ?? null, showsName: !logo || !isWordmark(logo) };

    async function* allFiles(): PdfFiles {
      for (const part of parts) yield [basename(part.pathname), await readFile(part)];
      if (logo && logoName) yield [logoName, logo.content];
      yield* files ?? [];
    }

    try {
      const source = await readFile(template, 'utf8');
      return await render({ ...options, source, data: { ...data, brand, colours }, files: allFiles() });
    } catch (error) {
      throw error instanceof ApiError ? error : pdfFailed(error);
    }
  };
}
