import type { Slots } from '@brace/contract';
import { OrderCards } from '../test/order-cards.tsx';

export default function TestOnOrder({ orderNumber }: Slots['order.test']) {
  return <OrderCards key={orderNumber} side="client" orderNumber={orderNumber} />;
}
