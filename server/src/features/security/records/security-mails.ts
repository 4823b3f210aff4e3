import { addressInLanguage, findingLabel, type Right, type StaffOrder } from '@brace/contract';
import type { Database } from '../../../platform/database/open-database.ts';
import { fullName } from '../../../platform/records/account.ts';
import type { Act } from '../../../platform/records/act.ts';
import type { Side } from '../../../platform/records/side.ts';
import { mailOrderFounders, mailOrderMembers, type OrderWords } from '../../orders/index.ts';
import type en from '../words/locales/en.json';
import { wordsIn } from '../words/words.ts';

export const findingsPages = {
  client: '/dashboard/orders/:orderNumber/findings',
  staff: '/office/orders/:orderNumber/findings',
} as const;

type Event = keyof typeof en.mail;

/** Numbers alone, so that no word of a finding can get into a mail. */
interface Subject {
  finding?: number | null;
  version?: number;
}

function isOfFinding({ finding }: Subject): boolean {
  return finding !== undefined;
}

export function findingsAddress(side: Side, orderNumber: string, finding?: number | null): string {
  const page = findingsPages[side].replace(':orderNumber', orderNumber);
  return finding ? `${page}?finding=${findingLabel(finding)}` : page;
}

async function wordsOf(side: Side, event: Event, { orderNumber }: StaffOrder, act: Act, subject: Subject) {
  const { finding, version = '' } = subject;
  const name = act.actor ? fullName(act.actor) : '';
  const values = { orderNumber, name, version, finding: finding ? findingLabel(finding) : '' };
  // The rules are on the order's own page, to which a mail leads by itself.
  const leadsToFindings = !event.startsWith('proposal') && (await act.hasLivePage(findingsPages[side]));

  const wordsFor: OrderWords = (language) => {
    const t = wordsIn(language);
    const words = { heading: t(`mail.${event}.heading`, values), paragraphs: [t(`mail.${event}.text`, values)] };
    const path = addressInLanguage(findingsAddress(side, orderNumber, finding), language);
    return leadsToFindings ? { ...words, button: { label: t('openFindings'), path } } : words;
  };
  return wordsFor;
}

export async function tellMembers(
  transaction: Database,
  event: Event,
  order: StaffOrder,
  act: Act,
  { right, recordId, ...subject }: Subject & { right?: Right; recordId?: string } = {},
): Promise<void> {
  const wordsFor = await wordsOf('client', event, order, act, subject);
  await mailOrderMembers(transaction, order, act, wordsFor, { right, recordId, refusesReplies: isOfFinding(subject) });
}

export async function tellFounders(
  transaction: Database,
  event: Event,
  order: StaffOrder,
  act: Act,
  subject: Subject = {},
): Promise<void> {
  await mailOrderFounders(transaction, order, act, await wordsOf('staff', event, order, act, subject), {
    refusesReplies: isOfFinding(subject),
  });
}
