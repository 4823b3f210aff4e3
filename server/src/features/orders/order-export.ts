import { type Language, locales, orderPriceBasis, type StaffEnquiry, type StaffOrder } from '@brace/contract';
import { TZDate } from '@date-fns/tz';
import { asText, type Column } from '../../platform/csv/write-csv.ts';
import { wordsIn } from '../../platform/words/words.ts';
import type { StoredClient } from '../clients/client-queries.ts';
import { budgetIn } from '../enquiries/enquiry-mails.ts';

export interface Reader {
  language: Language;
  timeZone: string;
}

export function orderColumns(reader: Reader): Column<StaffOrder>[] {
  const t = wordsIn(reader.language);
  const unlessEarlier = (order: StaffOrder, words: string) => (order.isEarlierWork ? '' : words);

  return [
    [t('support.facts.order'), (order) => order.orderNumber],
    [t('order.facts.project'), (order) => (order.namedAfterTier ? t(`order.tiers.${order.tier}`) : order.title)],
    [t('export.client'), (order) => order.client.name],
    [t('enquiry.facts.email'), (order) => order.client.email],
    [t('enquiry.facts.service'), (order) => t(`order.services.${order.category}`)],
    [t('order.facts.tier'), (order) => unlessEarlier(order, t(`order.tiers.${order.tier}`))],
    [t('export.status'), (order) => t(`export.orderStatuses.${order.status}`)],
    [t('export.amount'), (order) => order.amount],
    [t('export.priceBasis'), (order) => unlessEarlier(order, t(`export.priceBases.${orderPriceBasis(order)}`))],
    timeColumn('createdAt', reader),
    timeColumn('startedAt', reader),
    timeColumn('completedAt', reader),
    [t('export.description'), (order) => order.description],
  ];
}

export function clientColumns(reader: Reader): Column<StoredClient>[] {
  const t = wordsIn(reader.language);
  return [
    ...personColumns(reader),
    [t('export.username'), (client) => client.username],
    [t('export.status'), (client) => t(`export.clientStatuses.${client.status}`)],
    timeColumn('createdAt', reader),
  ];
}

export function enquiryColumns(reader: Reader): Column<StaffEnquiry>[] {
  const t = wordsIn(reader.language);
  return [
    ...personColumns(reader),
    // As a number it would lose its leading zero.
    [t('enquiry.facts.phone'), (enquiry) => asText(enquiry.phone)],
    [t('enquiry.facts.company'), (enquiry) => enquiry.company],
    [t('enquiry.facts.service'), (enquiry) => t(`enquiry.services.${enquiry.serviceType}`)],
    [t('enquiry.facts.budget'), (enquiry) => budgetIn(reader.language, enquiry)],
    [t('export.status'), (enquiry) => t(`export.enquiryStatuses.${enquiry.status}`)],
    timeColumn('createdAt', reader),
    [t('export.message'), (enquiry) => enquiry.message],
  ];
}

function personColumns({ language }: Reader): Column<StoredClient | StaffEnquiry>[] {
  const t = wordsIn(language);
  return [
    [t('export.firstName'), (person) => person.firstName],
    [t('export.lastName'), (person) => person.lastName],
    [t('enquiry.facts.email'), (person) => person.email],
    [t('enquiry.facts.language'), (person) => locales[person.language].name],
  ];
}

/** Excel reads `2027-03-15 09:00:00` in any locale, but not with a `T` or a zone. So the heading names the zone. */
function timeColumn<Field extends 'createdAt' | 'startedAt' | 'completedAt'>(
  field: Field,
  { language, timeZone }: Reader,
): Column<Record<Field, string | null>> {
  const name: 'createdAt' | 'startedAt' | 'completedAt' = field;
  const format = (instant: string) => new TZDate(instant, timeZone).toISOString().slice(0, 19).replace('T', ' ');

  return [
    `${wordsIn(language)(`export.${name}`)} (${timeZone})`,
    ({ [field]: instant }) => (instant ? format(instant) : ''),
  ];
}
