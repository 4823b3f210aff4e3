import type { CreditNote, Language } from '@brace/contract';
import { addressInLanguage, formatCents, formatPercent, lateFeePercent } from '@brace/contract';
import { mailCompany } from '../../../identity/notices/mail-account.ts';
import type { Database } from '../../../platform/database/open-database.ts';
import type { MailBody } from '../../../platform/mail/mail.ts';
import type { Act } from '../../../platform/records/act.ts';
import type { SiteConfig } from '../../../platform/settings/site-config.ts';
import { dayIn } from '../../../platform/time/calendar-days.ts';
import type { Attachment } from '../../../platform/uploads/stored-uploads.ts';
import { taxFacts } from '../words/formats.ts';
import type en from '../words/locales/en.json';
import { wordsIn } from '../words/words.ts';
import { dueTerms, invoicesPage } from './invoice-sheets.ts';
import type { InvoiceRecord } from './read-invoices.ts';

type InvoiceEvent = keyof typeof en.mail.invoice;

interface News {
  event: InvoiceEvent;
  /** The payment, refund, credit or fee that it tells of. */
  amountCents?: number;
  creditNote?: Pick<CreditNote, 'number' | 'reason'>;
  attachments?: Attachment[];
  /** By which it can be dropped while it waits. By default the invoice's id. */
  topic?: string;
}

function standingInWords(language: Language, { balanceCents, status }: InvoiceRecord): string {
  const t = wordsIn(language);
  const amount = formatCents(Math.abs(balanceCents), language);
  if (status === 'open') return t('invoice.stillOwed', { amount });
  return balanceCents < 0 ? t('invoice.owedBack', { amount }) : t('invoice.settled');
}

function invoiceFacts(language: Language, invoice: InvoiceRecord) {
  const t = wordsIn(language);
  const unlessZero = (cents: number) => (cents === 0 ? '' : formatCents(cents, language));

  return [
    { label: t('labels.subject'), value: invoice.subject },
    { label: t('facts.order'), value: invoice.orderNumber ?? '' },
    ...taxFacts(language, invoice),
    { label: t('labels.total'), value: formatCents(invoice.totalCents, language) },
    { label: t('labels.lateFees'), value: unlessZero(invoice.lateFeeCents) },
    { label: t('labels.credited'), value: unlessZero(invoice.creditedCents) },
    { label: t('labels.paid'), value: unlessZero(invoice.paidCents) },
    {
      label: t('labels.dueOn'),
      value: invoice.status === 'open' && invoice.dueOn ? dayIn(language, invoice.dueOn) : '',
    },
  ];
}

function invoiceBody(language: Language, invoice: InvoiceRecord, news: News, site: SiteConfig): MailBody {
  const { event, amountCents = invoice.totalCents, creditNote } = news;
  const t = wordsIn(language);
  const values = {
    number: invoice.number ?? '',
    creditNumber: creditNote?.number ?? '',
    amount: formatCents(amountCents, language),
    day: dayIn(language, invoice.dueOn ?? ''),
    percent: formatPercent(lateFeePercent, language),
  };
  // A refund in Stripe's dashboard reopens the invoice only until a founder has written its credit note.
  const awaitsCredit = event === 'refunded' && invoice.status === 'open';
  const instructions = invoice.status === 'open' && !awaitsCredit ? site.paymentInstructions : undefined;
  const standing = event === 'issued' ? dueTerms(language, invoice) : standingInWords(language, invoice);

  return {
    language,
    heading: t(`mail.invoice.${event}.heading`, values),
    paragraphs: [
      t(`mail.invoice.${event}.text`, values),
      ...(awaitsCredit ? [] : [standing]),
      ...(instructions ? [`${t('invoice.instructionsBelow')} ${t('invoice.reference', values)}`] : []),
    ],
    facts: [{ label: t('facts.reason'), value: creditNote?.reason ?? '' }, ...invoiceFacts(language, invoice)],
    quote: instructions,
  };
}

/** Tells the members who see money. Pass the invoice as it stands after the change. */
export async function mailInvoiceNews(
  transaction: Database,
  invoice: InvoiceRecord,
  news: News,
  act: Act,
): Promise<void> {
  const { site, now } = act;
  const { companyId, id, number } = invoice;
  const hasPage = await act.hasLivePage(invoicesPage);
  const readers = { companyId, right: 'billing', recordId: news.topic ?? id, isByAgency: true, now } as const;

  await mailCompany(transaction, readers, ({ email, language }) => {
    const body = invoiceBody(language, invoice, news, site);
    const button = {
      label: wordsIn(language)('invoice.view'),
      path: addressInLanguage(`${invoicesPage}/${number}`, language),
    };
    return {
      to: email,
      subject: `${site.name}: ${body.heading}`,
      body: { ...body, button: hasPage ? button : undefined },
      attachments: news.attachments,
    };
  });
}
