import { formatCents } from '@brace/contract';
import { mailFounders, officeButton } from '../../../identity/notices/mail-founders.ts';
import type { Database } from '../../../platform/database/open-database.ts';
import type { Act } from '../../../platform/records/act.ts';
import type { InvoiceRecord } from '../invoices/read-invoices.ts';
import type en from '../words/locales/en.json';
import { wordsIn } from '../words/words.ts';
/** Nobody has recorded it by hand, so the founders would not know otherwise. */
export async function tellFoundersOfStripe(
  transaction: Database,
  event: keyof typeof en.mail.stripe,
  invoice: InvoiceRecord,
  amountCents: number,
  { site, now }: Act,
): Promise<void> {
  const news = { site, now, cause: 'agency' as const, about: [invoice.id, invoice.clientId] };

  await mailFounders(transaction, news, ({ address, language }) => {
    const t = wordsIn(language);
    const values = { number: invoice.number ?? '', amount: formatCents(amountCents, language) };
    const subject = t(`mail.stripe.${event}.heading`, values);
    const facts = [
      { label: t('labels.client'), value: invoice.recipient.name },
      {
        label: t(invoice.balanceCents < 0 ? 'statuses.owedBack' : 'labels.balance'),
        value: formatCents(Math.abs(invoice.balanceCents), language),
      },
    ];
    const button = officeButton(`/office/invoices/${invoice.id}`, language);
    return {
      to: address,
      subject,
      body: { language, heading: subject, paragraphs: [t(`mail.stripe.${event}.text`, values)], facts, button },
    };
  });
}
