import { taskInboxItem } from '@brace/contract';
import type * as z from 'zod/mini';
import { arrivedAfter, type InboxSource, waitingSinceArrival } from '../../platform/inbox/inbox-source.ts';
import { wordsIn } from './words.ts';

export const heldMailPage = '/office/held-mail/:id';

export function heldMailAddress(id: string) {
  return `/office/held-mail/${id}` as const;
}

export const heldMailInbox: InboxSource = {
  group: 'ordinary',
  item: taskInboxItem,
  apiLevel: 11,

  async read(database, { limit, after }, { language }) {
    const t = wordsIn(language);
    let query = database
      .selectFrom('heldMails')
      .select(['id', 'reason', 'sender', 'recipient', 'subject', 'createdAt']);
    if (after) query = query.where(arrivedAfter('heldMails', after));

    const rows = await query.orderBy('createdAt').orderBy('id').limit(limit).execute();
    return rows.map((row): z.infer<typeof taskInboxItem> => {
      const isBounce = row.reason === 'bounced';
      return {
        ...waitingSinceArrival(row),
        kind: 'task',
        topic: 'mail',
        title: row.subject || t('held.noSubject'),
        details: [t(`held.reasons.${row.reason}`)],
        from: isBounce ? row.recipient : row.sender,
        to: heldMailAddress(row.id),
        badge: isBounce ? { text: t('held.bounced'), colour: 'red' } : { text: t('held.held'), colour: 'yellow' },
      };
    });
  },
};
