import type { CreditNote, Invoice, Language } from '@brace/contract';
import { formatPercent, lateFeePercent } from '@brace/contract';
import { footerOf } from '../../../platform/pdf/print-document.ts';
import type { Settings } from '../../../platform/settings/settings.ts';
import { publicSiteSettings } from '../../../platform/settings/settings.ts';
import { dayIn } from '../../../platform/time/calendar-days.ts';
import type { Sheet } from '../documents/sheet.ts';
import { addressOf, tableOf, withText, withValues } from '../documents/sheet-parts.ts';
import { wordsIn } from '../words/words.ts';
import type { InvoiceRecord } from './read-invoices.ts';

export const invoicesPage = '/dashboard/invoices';

function partiesOf({ language, issuer, recipient }: InvoiceRecord) {
  return {
    issuer: { ...addressOf(language, issuer), label: wordsIn(language)('sheet.from') },
    recipient: { ...addressOf(language, recipient), label: wordsIn(language)('sheet.billedTo') },
  };
}

/** When it is due, and what being late costs. */
export function dueTerms(language: Language, { kind, dueOn }: Pick<Invoice, 'kind' | 'dueOn'>): string {
  const day = dueOn ? dayIn(language, dueOn) : '…';
  const percent = formatPercent(lateFeePercent, language);
  return wordsIn(language)(kind === 'deposit' ? 'invoice.depositTerms' : 'invoice.terms', { day, percent });
}

function howToPay(language: Language, number: string, settings: Settings): string {
  const t = wordsIn(language);
  const { paymentInstructions, email } = settings.site;
  const address = `${publicSiteSettings(settings).url}${invoicesPage}/${number}`;

  const ways = [
    paymentInstructions && `${paymentInstructions}\n${t('invoice.reference', { number })}`,
    settings.stripe && t('sheet.payOnline', { address }),
  ];
  return ways.filter(Boolean).join('\n\n') || t('invoice.askHowToPay', { email });
}

/** A draft's says so, and has no days. */
export function invoiceSheet(invoice: InvoiceRecord, settings: Settings): Sheet {
  const { language, kind, issuedOn, dueOn } = invoice;
  const t = wordsIn(language);
  const number = invoice.number ?? t('statuses.draft');

  return {
    language,
    title: t(`kinds.${kind}`),
    number,
    ...partiesOf(invoice),
    facts: withValues([
      { label: t('labels.issuedOn'), value: issuedOn ? dayIn(language, issuedOn) : '' },
      { label: t('labels.dueOn'), value: dueOn ? dayIn(language, dueOn) : '' },
      { label: t('facts.order'), value: invoice.orderNumber ?? '' },
    ]),
    // A founder's own would only repeat its first line.
    subject: kind === 'other' ? '' : invoice.subject,
    preface: [],
    ...tableOf(language, invoice),
    sections: withText([
      { heading: t('sheet.note'), text: invoice.note },
      { heading: t('sheet.howToPay'), text: howToPay(language, number, settings) },
      { heading: t('sheet.terms'), text: dueTerms(language, invoice) },
    ]),
    footer: footerOf(settings),
  };
}

type Credit = CreditNote & { taxCents: number };

export function creditNoteSheet(invoice: InvoiceRecord, credit: Credit, settings: Settings): Sheet {
  const { language, number, taxPercent } = invoice;
  const t = wordsIn(language);
  const { amountCents: totalCents, taxCents } = credit;
  const subtotalCents = totalCents - taxCents;
  const line = { description: credit.reason, quantity: 1, unitCents: subtotalCents, amountCents: subtotalCents };

  return {
    language,
    title: t('kinds.creditNote'),
    number: credit.number,
    ...partiesOf(invoice),
    facts: withValues([
      { label: t('labels.issuedOn'), value: dayIn(language, credit.issuedOn) },
      { label: t('labels.corrects'), value: number ?? '' },
      { label: t('facts.order'), value: invoice.orderNumber ?? '' },
    ]),
    subject: invoice.kind === 'other' ? '' : invoice.subject,
    preface: [],
    ...tableOf(language, { lines: [line], subtotalCents, taxPercent, taxCents, totalCents }),
    sections: withText([
      { heading: t('sheet.note'), text: invoice.note },
      {
        heading: t('sheet.effect'),
        text: t('sheet.creditEffect', {
          number: number ?? '',
          day: dayIn(language, invoice.issuedOn ?? credit.issuedOn),
        }),
      },
    ]),
    footer: footerOf(settings),
  };
}
