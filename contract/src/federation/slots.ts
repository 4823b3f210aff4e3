import type { Category } from '../orders/catalogue.ts';
import type { OrderStatus } from '../orders/order-rules.ts';

interface OrderProps {
  orderNumber: string;
  category: Category;
  status: OrderStatus;
}

/** The form sends the emergency, and a filling offers it. */
interface EmergencyChoice {
  /** The hourly price that the sender has agreed to, if it is to be an emergency. */
  agreedCents?: number;
  onAgree: (hourlyCents: number | undefined) => void;
  /** Why the server has refused it, as the key of a field's problem. */
  error?: string;
}

/**
 * The places that one remote's page keeps for the others, and what each tells its fillings.
 * Pages and fillings are released apart, so only ever add a slot, or an optional prop.
 */
export interface Slots {
  'dashboard.cards': object;
  'dashboard.waiting': {
    /** Adds to the number of things that wait, and gives the function that takes them off again. */
    addToCount: (rows: number) => () => void;
  };
  /** A line under the figure. */
  'dashboard.totalSpent': object;
  /** At the top of the order's page, for what its reader has to do. */
  'order.waiting': OrderProps;
  'order.panels': OrderProps;
  /** On a penetration test. While nothing fills it, the page has its own form for the targets. */
  'order.test': OrderProps;
  /** In the dialog that asks before the order is cancelled. */
  'order.cancelling': OrderProps;
  /** In the form for a new support request. `orderNumber` is the one chosen there, or empty. */
  'request.form': EmergencyChoice & { orderNumber: string };
  'request.panels': { requestId: string };
  /** In the dialog that asks before this is done to the order. */
  'office.order.changing': OrderProps & { action: 'start' | 'cancel' };
  'office.enquiry.panels': { enquiryId: string };
  'office.order.panels': OrderProps & { clientId: string };
  'office.order.test': OrderProps;
  'office.client.panels': { clientId: string };
  'office.request.form': EmergencyChoice;
  'office.request.panels': { requestId: string; clientId: string };
}

export type SlotName = keyof Slots;
