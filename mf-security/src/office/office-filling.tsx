import type { Slots } from '@brace/contract';
import { OrderCards } from '../test/order-cards.tsx';

export default function TestInOffice({ orderNumber }: Slots['office.order.test']) {
  return <OrderCards key={orderNumber} side="staff" orderNumber={orderNumber} />;
}
