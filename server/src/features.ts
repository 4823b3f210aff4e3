import { billing, billingOfDeliveries, billingOfOrders } from './features/billing/index.ts';
import { checklists } from './features/checklists/index.ts';
import { clients } from './features/clients/index.ts';
import { conversations, hasMessages } from './features/conversations/index.ts';
import { closeOpenDelivery, deliveries } from './features/deliveries/index.ts';
import { enquiries } from './features/enquiries/index.ts';
import { meetings } from './features/meetings/index.ts';
import { orderStatistics, orders } from './features/orders/index.ts';
import { retainers, retainersOfOrders, retainersOfSupport } from './features/retainers/index.ts';
import { secrets } from './features/secrets/index.ts';
import { security } from './features/security/index.ts';
import { support } from './features/support/index.ts';
import { identity } from './identity/index.ts';
import { operations } from './operations/index.ts';
import { overviews } from './overviews/index.ts';
import type { Feature } from './platform/feature.ts';
import { platform } from './platform/index.ts';
import { site } from './site/index.ts';

/** A feature comes after those that it builds on. */
export const features: Feature[] = [
  platform,
  identity({ statisticsOf: orderStatistics }),
  site,
  orders({ beforeEnd: closeOpenDelivery, hasMessages, ...billingOfOrders, ...retainersOfOrders }),
  conversations,
  checklists,
  secrets,
  deliveries(billingOfDeliveries),
  clients,
  enquiries,
  support(retainersOfSupport),
  meetings,
  billing,
  retainers,
  security(billingOfDeliveries),
  overviews,
  operations,
];
