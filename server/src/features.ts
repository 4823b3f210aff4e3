import { clients } from './features/clients/index.ts';
import { enquiries } from './features/enquiries/index.ts';
import { meetings } from './features/meetings/index.ts';
import { orderStatistics, orders } from './features/orders/index.ts';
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
  orders,
  clients,
  enquiries,
  support,
  meetings,
  overviews,
  operations,
];
