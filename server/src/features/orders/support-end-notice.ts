import { sql } from 'kysely';
import { writeEach } from '../../identity/writes/write-each.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Dependencies } from '../../platform/dependencies.ts';
import type { Job } from '../../platform/jobs/job-runner.ts';
import type { Act } from '../../platform/records/act.ts';
import { addDays, dateIn, weekdayIn } from '../../platform/time/calendar-days.ts';
import { hourMs } from '../../platform/time/clock.ts';
import { lockOrder } from './locked-order.ts';
import type { OrderWords } from './project-mails.ts';
import { mailOrderMembers } from './project-mails.ts';
import { wordsIn } from './words.ts';

const noticeDays = 14;

/** Websites whose included support ends soon, and for which no support by the month runs or is ordered. */
function endingUnnoticed(database: Database, today: string) {
  return database
    .selectFrom('orders')
    .select(['orders.id', 'supportUntil'])
    .innerJoin('companies', 'companies.id', 'companyId')
    .where('closedAt', 'is', null)
    .where(sql<boolean>`is_support_end_told = 0`)
    .where('supportUntil', '>=', today)
    .where('supportUntil', '<=', addDays(today, noticeDays))
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('orders as retainer')
            .select('retainer.id')
            .whereRef('retainer.siteId', '=', 'orders.id')
            .where('retainer.status', 'in', ['pending', 'inProgress']),
        ),
      ),
    )
    .$narrowType<{ supportUntil: string }>();
}

async function tellOfEnd(transaction: Database, id: string, today: string, act: Act): Promise<void> {
  const order = await lockOrder(transaction, id, act.now);
  // Another instance may have been quicker.
  const due = await endingUnnoticed(transaction, today).where('orders.id', '=', id).executeTakeFirst();
  if (!due) return;

  await transaction.updateTable('orders').set({ isSupportEndTold: 1 }).where('id', '=', id).execute();
  const wordsFor: OrderWords = (language) => {
    const t = wordsIn(language);
    return {
      heading: t('order.supportEnds.heading', { orderNumber: order.orderNumber }),
      paragraphs: [t('order.supportEnds.text')],
      facts: [{ label: t('order.facts.supportUntil'), value: weekdayIn(language, due.supportUntil) }],
    };
  };
  await mailOrderMembers(transaction, order, act, wordsFor, { right: 'owner' });
}

export const supportEndJob: Job<Dependencies> = {
  name: 'supportEndNotices',
  everyMs: hourMs,

  async run(dependencies, log) {
    const today = dateIn(dependencies.clock(), dependencies.settings.site.timeZone);
    const due = await endingUnnoticed(dependencies.database, today).execute();
    await writeEach(dependencies, log, due, (transaction, { id }, act) => tellOfEnd(transaction, id, today, act));
  },
};
