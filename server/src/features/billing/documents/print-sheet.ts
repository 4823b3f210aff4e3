import { documentPrinter } from '../../../platform/pdf/print-document.ts';
import type { Settings } from '../../../platform/settings/settings.ts';
import type { Sheet } from './sheet.ts';

const template = new URL('typst/sheet.typ', import.meta.url);
const print = documentPrinter();

export function printSheet(settings: Settings, sheet: Sheet): Promise<Buffer> {
  return print(settings, { template, data: sheet });
}
