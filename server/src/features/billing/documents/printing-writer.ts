import type { Caller } from '../../../identity/writes/write.ts';
import { writerWithPdfs } from '../../../identity/writes/write-with-pdfs.ts';
import type { Database } from '../../../platform/database/open-database.ts';
import type { Dependencies } from '../../../platform/dependencies.ts';
import { type MadePdf, pdfFile } from '../../../platform/pdf/print-document.ts';
import type { Account } from '../../../platform/records/account.ts';
import type { Act } from '../../../platform/records/act.ts';
import type { Settings } from '../../../platform/settings/settings.ts';
import type { Attachment } from '../../../platform/uploads/stored-uploads.ts';
import { printSheet } from './print-sheet.ts';
import type { Sheet } from './sheet.ts';

export interface PrintingAct<Actor extends Account | undefined = Account | undefined> extends Act<Actor> {
  settings: Settings;
  /** Gives the sheet's stored PDF. A write prints one sheet at most. */
  print(sheet: Sheet): Promise<Attachment>;
}

export async function makePdf(settings: Settings, sheet: Sheet): Promise<MadePdf> {
  return pdfFile(sheet.number, await printSheet(settings, sheet));
}

export async function recordPdf(transaction: Database, { id, name, size }: Attachment): Promise<Attachment> {
  await transaction.insertInto('billingFiles').values({ id, name, size }).execute();
  return { id, name, size };
}

const sheetWriter = writerWithPdfs<Sheet, [MadePdf]>(async ({ settings }, sheet) => [await makePdf(settings, sheet)]);

/** Gives a `write` whose work may print an offer, an invoice or a credit note. */
export function printingWriter(dependencies: Dependencies) {
  const { settings } = dependencies;
  const write = sheetWriter(dependencies);

  return <Actor extends Account | undefined, Answer>(
    caller: Caller<Actor>,
    work: (transaction: Database, act: PrintingAct<Actor>) => Promise<Answer>,
  ): Promise<Answer> =>
    write(caller, (transaction, act, pdfsOf) => {
      const print = async (sheet: Sheet) => recordPdf(transaction, ...pdfsOf(sheet));
      return work(transaction, { ...act, settings, print });
    });
}
