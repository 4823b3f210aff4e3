import { type IssuedDrafts, issuedDrafts, issuingDrafts } from '@brace/contract';
import type { SignedInRequest } from '../../../identity/writes/callers.ts';
import { signedIn } from '../../../identity/writes/callers.ts';
import type { Routes } from '../../../platform/feature.ts';
import { ApiError } from '../../../platform/http/api-error.ts';
import { refuseIfChanged } from '../../../platform/records/versions.ts';
import { printingWriter } from '../documents/printing-writer.ts';
import { lockInvoice } from '../invoices/read-invoices.ts';
import { issueDraft } from '../order-billing/issue-draft.ts';

const schema = {
  summary: 'Issue several drafts, each by itself. A repeat finds them issued, and gives the same numbers',
  body: issuingDrafts,
  response: { 200: issuedDrafts },
};

/** Any other, such as an ended login, is the whole call's. */
function concernsOneDraft(error: unknown): error is ApiError {
  return error instanceof ApiError && (error.status === 404 || error.status === 409 || error.code === 'pdfFailed');
}

export const issueManyRoutes: Routes = async (app, dependencies) => {
  const writeAndPrint = printingWriter(dependencies);

  function issue(request: SignedInRequest, id: string, seenVersion?: number): Promise<string | null> {
    return writeAndPrint(signedIn(request), async (transaction, act) => {
      const invoice = await lockInvoice(transaction, id, act);
      if (invoice.number) return invoice.number;

      refuseIfChanged(invoice, seenVersion);
      return (await issueDraft(transaction, invoice, act)).number;
    });
  }

  app.post('/api/staff/drafts/issue', { schema }, async (request) => {
    const outcomes: IssuedDrafts = [];

    for (const { id, version } of request.body.drafts) {
      try {
        outcomes.push({ id, number: await issue(request, id, version), refusal: null });
      } catch (error) {
        if (!concernsOneDraft(error)) throw error;
        if (error.code === 'pdfFailed') request.log.error({ err: error, record: id }, 'cannot issue a draft');
        outcomes.push({ id, number: null, refusal: error.code });
      }
    }
    return outcomes;
  });
};
