import { offer as offerSchema } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import type { PersonalData } from '../../platform/feature.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { mailIdsAbout } from '../../platform/mail/mail-topics.ts';
import type { Account } from '../../platform/records/account.ts';
import { momentOf } from '../../platform/records/moment.ts';
import { searchText } from '../../platform/search/search-text.ts';
import { addressKey } from '../../platform/text/address-key.ts';
import { idsWithTransferUnderWay, presentInvoice, unsettled } from './invoices/list-invoices.ts';
import { allInvoices, issuedTo, readInvoices } from './invoices/read-invoices.ts';
import { eraseOffers } from './offers/close-offer.ts';
import { offeredTo, readOffers } from './offers/read-offers.ts';
import { unearnedDeposits } from './order-billing/deposit.ts';
import { offerNumbers } from './records/document-numbers.ts';

async function hasAny(database: Database, companyId: string): Promise<boolean> {
  const firstOf = (table: 'invoices' | 'offers') =>
    database.selectFrom(table).select('id').where('companyId', '=', companyId).limit(1).executeTakeFirst();
  return ((await firstOf('invoices')) ?? (await firstOf('offers'))) !== undefined;
}

/** Erasing has left only issued invoices and accepted offers by the time that orders ask. */
export function ordersOnRecord(database: Database, companyId: string) {
  const ordersOf = (table: 'invoices' | 'offers') =>
    database.selectFrom(table).select('orderId').where('companyId', '=', companyId).where('orderId', 'is not', null);
  return ordersOf('invoices').union(ordersOf('offers')).$asScalar();
}

/** Erasing deletes drafts, and a closed account cannot be billed. */
function draftsForWorkDone(database: Database, companyId: string) {
  return allInvoices(database)
    .where('invoices.companyId', '=', companyId)
    .where('invoices.status', '=', 'draft')
    .where('kind', '!=', 'other')
    .where((where) => where('orders.startedAt', 'is not', null).or('kind', '=', 'emergency'));
}

/** Its company's, and those that were mailed to its address, unless that may be a stranger's. */
function offersAbout(database: Database, { companyId, email, unconfirmedSince }: Account) {
  return database
    .selectFrom('offers')
    .selectAll()
    .where((where) => {
      const isCompanys = where('companyId', '=', companyId);
      return unconfirmedSince ? isCompanys : isCompanys.or('emailKey', '=', addressKey(email));
    })
    .execute();
}

export const billingPersonalData: PersonalData = {
  tables: ['offers', 'invoices', 'transfers', 'checkouts', 'creditNotes', 'feeWaivers', 'orderTerms'],
  right: 'billing',
  hasRecords: hasAny,
  needsName: hasAny,

  async export(dependencies, { companyId }) {
    const { database, settings } = dependencies;
    const moment = momentOf(dependencies);
    const offers = await readOffers(offeredTo(database, companyId).orderBy('offers.number'), moment);
    const invoices = await readInvoices(database, issuedTo(database, companyId).orderBy('invoices.number'), moment);

    return {
      offers: offers.map((each) => offerSchema.parse(each)),
      invoices: invoices.map((each) => presentInvoice(each, 'client', settings)),
    };
  },

  /** Closing cancels the pending orders, after which their deposits would be owed back. */
  async refuseClosing(database, companyId) {
    const issued = issuedTo(database, companyId).limit(1);
    const reasons = [
      unsettled(database, issued),
      unearnedDeposits(issued),
      issued.where('invoices.id', 'in', idsWithTransferUnderWay(database)),
      draftsForWorkDone(database, companyId),
    ];

    for (const query of reasons) {
      if (await query.executeTakeFirst()) {
        throw new ApiError(
          409,
          'moneyOwed',
          'The account cannot be closed while either side owes money, or holds a deposit.',
        );
      }
    }
  },

  /** Issued invoices and accepted offers are the agency's tax and contract records. */
  async erase(transaction, account, act) {
    const { companyId } = account;
    await transaction.deleteFrom('invoices').where('companyId', '=', companyId).where('status', '=', 'draft').execute();

    const offers = await offersAbout(transaction, account);
    // Former colleagues keep their company's offers.
    const own = offers.filter((offer) => offer.companyId === null || offer.companyId === companyId);
    await eraseOffers(
      transaction,
      own.filter(({ status }) => status !== 'accepted'),
      act,
    );
    for (const { id } of own) {
      await transaction.deleteFrom('outbox').where('id', 'in', mailIdsAbout(transaction, id)).execute();
    }

    for (const { id, number, title, firstName, lastName, companyName } of offers) {
      const withoutAddress = searchText(offerNumbers.format(number), title, firstName, lastName, companyName);
      await transaction
        .updateTable('offers')
        .set({ email: '', emailKey: '', tokenHash: null, searchText: withoutAddress })
        .where('id', '=', id)
        .execute();
    }
  },
};
