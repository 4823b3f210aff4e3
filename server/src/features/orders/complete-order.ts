import type { Language, StaffOrder } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import type { Act } from '../../platform/records/act.ts';
import { nextVersion } from '../../platform/records/versions.ts';
import { dateIn, weekdayIn } from '../../platform/time/calendar-days.ts';
import { coverAfter } from './cover.ts';
import { mailProgress } from './progress-mails.ts';
import { wordsIn } from './words.ts';

interface Completion {
  /** Earlier than now, if the server was off when a delivery's time ran out. */
  acceptedAt: Date;
  /** Why it is completed, for the client's mail. */
  cause?: (language: Language) => string[];
}

/** Starts the warranty and the included support, and tells the client. Lock the order first. */
export async function completeOrder(
  transaction: Database,
  order: StaffOrder,
  { acceptedAt, cause }: Completion,
  act: Act,
) {
  const agreed = transaction
    .selectFrom('orders')
    .select(['category', 'tier', 'supportDays'])
    .where('id', '=', order.id);
  const cover = coverAfter(dateIn(acceptedAt, act.site.timeZone), await agreed.executeTakeFirstOrThrow());
  const completedAt = acceptedAt.toISOString();
  await transaction
    .updateTable('orders')
    .set({ ...cover, status: 'completed', completedAt, endedAt: completedAt, version: nextVersion })
    .where('id', '=', order.id)
    .execute();

  await mailProgress(transaction, 'completed', order, act, (language) => {
    const t = wordsIn(language);
    const inWords = (day: string | null) => (day ? weekdayIn(language, day) : '');
    const facts = [
      { label: t('order.facts.warrantyUntil'), value: inWords(cover.warrantyUntil) },
      { label: t('order.facts.supportUntil'), value: inWords(cover.supportUntil) },
    ];
    return { paragraphs: cause?.(language), facts };
  });
}
