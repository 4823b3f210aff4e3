import { isDeepStrictEqual } from 'node:util';
import { Mutex } from 'async-mutex';
import type { Database } from '../../platform/database/open-database.ts';
import type { Dependencies } from '../../platform/dependencies.ts';
import { type MadePdf, pdfFailed } from '../../platform/pdf/print-document.ts';
import type { Account } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import type { Settings } from '../../platform/settings/settings.ts';
import { type Caller, writer } from './write.ts';

/** Rolls a write back until its PDFs are there. */
class NotYetPrinted extends Error {}

// A round is lost only to another instance's document, or to a change of the record.
const maxRounds = 100;

/**
 * Gives a `writer` whose work may print one document of a kind. A PDF shows its number, which only the transaction can
 * take, but no transaction should wait for Typst. So the work runs up to its document and is rolled back, the PDFs are
 * made, and the work runs again. It commits only if it comes to the very same document, so a number is never used
 * without its PDFs.
 */
export function writerWithPdfs<Document, Pdfs extends MadePdf[]>(
  print: (dependencies: Dependencies, document: Document) => Promise<Pdfs>,
) {
  // An instance's writes take turns. Otherwise each would print the same next number, and all but one would have to print again.
  const turnsByInstance = new WeakMap<Settings, Mutex>();

  return (dependencies: Dependencies) => {
    const write = writer(dependencies);
    const turns = turnsByInstance.get(dependencies.settings) ?? new Mutex();
    turnsByInstance.set(dependencies.settings, turns);

    return async <Actor extends Account | undefined, Answer>(
      caller: Caller<Actor>,
      work: (transaction: Database, act: Act<Actor>, pdfsOf: (document: Document) => Pdfs) => Promise<Answer>,
    ): Promise<Answer> => {
      const endTurn = await turns.acquire();
      let wanted: Document | undefined;
      let pdfs: Pdfs | undefined;

      async function attempt(transaction: Database, act: Act<Actor>): Promise<Answer> {
        let unused: MadePdf[] = pdfs ?? [];

        const answer = await work(transaction, act, (document) => {
          if (!pdfs || !isDeepStrictEqual(document, wanted)) {
            wanted = document;
            throw new NotYetPrinted();
          }
          unused = [];
          return pdfs;
        });
        await act.discardUploads(unused.map(({ id }) => id));
        // The next one waits for this transaction's locks anyway, and need not wait for the jobs after it.
        endTurn();
        return answer;
      }

      try {
        for (let round = 0; round < maxRounds; round += 1) {
          try {
            return await write({ ...caller, uploads: pdfs }, attempt);
          } catch (error) {
            if (!(error instanceof NotYetPrinted && wanted)) throw error;
            pdfs = await print(dependencies, wanted);
          }
        }
        throw pdfFailed(new Error('the document kept changing while it was printed'));
      } finally {
        endTurn();
      }
    };
  };
}
