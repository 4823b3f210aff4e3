import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { isWordmark } from '@brace/contract';
import { renderPdf } from '../../../platform/pdf/render-pdf.ts';
import { brandColours } from '../../../platform/settings/brand-colours.ts';
import type { Settings } from '../../../platform/settings/settings.ts';
import type { Sheet } from './sheet.ts';

const template = new URL('typst/sheet.typ', import.meta.url);

export async function printSheet({ site: { name, logo } }: Settings, sheet: Sheet): Promise<Buffer> {
  const file = logo && `logo${extname(logo.url)}`;
  const brand = { name, logo: file ?? null, showsName: !logo || !isWordmark(logo) };

  return renderPdf({
    source: await readFile(template, 'utf8'),
    data: { ...sheet, brand, colours: brandColours },
    files: logo && file ? { [file]: logo.content } : {},
  });
}
