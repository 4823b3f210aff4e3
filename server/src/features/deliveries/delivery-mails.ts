import type { Order } from '@brace/contract';
import { warrantyDays } from '@brace/contract';
import type { Account } from '../../platform/records/account.ts';
import { fullName } from '../../platform/records/account.ts';
import { weekdayIn } from '../../platform/time/calendar-days.ts';
import type { OrderWords } from '../orders/index.ts';
import type { DeliveryRow } from './delivery-rows.ts';
import { wordsIn } from './words.ts';

type Event = 'delivered' | 'reminder' | 'accepted' | 'acceptedInSilence' | 'objected' | 'removed';
type Told = Pick<DeliveryRow, 'title' | 'isFinal' | 'acceptBy'>;

/** They take only the title, since a delivery's text, link and files may hold findings or open a staging site. */
export function deliveryWords(event: Event, order: Order, delivery: Told, actor?: Account): OrderWords {
  return (language) => {
    const t = wordsIn(language);
    const values = {
      orderNumber: order.orderNumber,
      name: actor ? fullName(actor) : '',
      day: weekdayIn(language, delivery.acceptBy),
      warrantyDays,
    };
    const awaitsAnswer = event === 'delivered' || event === 'reminder';

    return {
      heading: t(`delivery.${event}.heading`, values),
      paragraphs: [
        t(`delivery.${event}.text`, values),
        ...(awaitsAnswer && delivery.isFinal ? [t('delivery.final', values)] : []),
      ],
      facts: [{ label: t(delivery.isFinal ? 'delivery.finalLabel' : 'delivery.label'), value: delivery.title }],
    };
  };
}
