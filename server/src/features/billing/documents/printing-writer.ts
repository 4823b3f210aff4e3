import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { Mutex } from 'async-mutex';
import type { Caller } from '../../../identity/writes/write.ts';
import { writer } from '../../../identity/writes/write.ts';
import type { Database } from '../../../platform/database/open-database.ts';
import type { Dependencies } from '../../../platform/dependencies.ts';
import { ApiError } from '../../../platform/http/api-error.ts';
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

/** Rolls a write back until the PDF is there. */
class NotYetPrinted extends Error {
  constructor(readonly sheet: Sheet) {
    super('The sheet has to be printed first.');
  }
}

// An instance's writes take turns. Otherwise each would print the same next number, and all but one would have to print again.
const turnsByInstance = new WeakMap<Settings, Mutex>();

// A round is lost only to another instance's document, or to a change of the record.
const maxRounds = 100;

function pdfFailed(cause: unknown): ApiError {
  return new ApiError(503, 'pdfFailed', 'The PDF could not be made, so nothing was issued or sent.').because(cause);
}

export async function makePdf(settings: Settings, sheet: Sheet) {
  const content = await printSheet(settings, sheet).catch((error) => {
    throw error instanceof ApiError ? error : pdfFailed(error);
  });
  return { id: randomUUID(), name: `${sheet.number}.pdf`, size: content.length, content };
}

export async function recordPdf(transaction: Database, { id, name, size }: Attachment): Promise<Attachment> {
  await transaction.insertInto('billingFiles').values({ id, name, size }).execute();
  return { id, name, size };
}

/**
 * Gives a `write` whose work may print a document. A PDF shows its number, which only the transaction can take, but no
 * transaction should wait for Typst. So the work runs up to its sheet and is rolled back, the PDF is made, and the work
 * runs again. It commits only if it comes to the very same sheet, so a number is never used without its PDF.
 */
export function printingWriter(dependencies: Dependencies) {
  const { settings } = dependencies;
  const write = writer(dependencies);
  const turns = turnsByInstance.get(settings) ?? new Mutex();
  turnsByInstance.set(settings, turns);

  return async <Actor extends Account | undefined, Answer>(
    caller: Caller<Actor>,
    work: (transaction: Database, act: PrintingAct<Actor>) => Promise<Answer>,
  ): Promise<Answer> => {
    const endTurn = await turns.acquire();

    function attempt(printed?: { sheet: Sheet; pdf: Awaited<ReturnType<typeof makePdf>> }): Promise<Answer> {
      return write({ ...caller, uploads: printed && [printed.pdf] }, async (transaction, act) => {
        let unused = printed?.pdf.id;

        async function print(sheet: Sheet): Promise<Attachment> {
          if (!printed || !isDeepStrictEqual(sheet, printed.sheet)) throw new NotYetPrinted(sheet);
          unused = undefined;
          return recordPdf(transaction, printed.pdf);
        }

        const answer = await work(transaction, { ...act, settings, print });
        if (unused) await act.discardUploads([unused]);
        // The next one waits for this transaction's locks anyway, and need not wait for the jobs after it.
        endTurn();
        return answer;
      });
    }

    try {
      let printed: Parameters<typeof attempt>[0];
      for (let round = 0; round < maxRounds; round += 1) {
        try {
          return await attempt(printed);
        } catch (error) {
          if (!(error instanceof NotYetPrinted)) throw error;
          printed = { sheet: error.sheet, pdf: await makePdf(settings, error.sheet) };
        }
      }
      throw pdfFailed(new Error('the document kept changing while it was printed'));
    } finally {
      endTurn();
    }
  };
}
