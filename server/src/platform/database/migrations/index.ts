import { accounts } from './001-accounts.ts';
import { orders } from './002-orders.ts';
import { releases } from './003-releases.ts';
import { mail } from './004-mail.ts';
import { enquiries } from './005-enquiries.ts';
import { meetings } from './006-meetings.ts';
import { accountSettings } from './007-account-settings.ts';
import { support } from './008-support.ts';
import { releaseHistory } from './009-release-history.ts';
import { office } from './010-office.ts';
import { secondFactor } from './011-second-factor.ts';
import { pendingUploads } from './012-pending-uploads.ts';
import { mailExpiry } from './013-mail-expiry.ts';
import { search } from './014-search.ts';
import { attempts } from './015-attempts.ts';
import { cancellations } from './016-cancellations.ts';
import { tracingMail } from './017-tracing-mail.ts';
import { bookerOffset } from './018-booker-offset.ts';
import { confirming } from './019-confirming.ts';
import { addressKeys } from './020-address-keys.ts';
import { ownersAndSites } from './021-owners-and-sites.ts';
import { failures } from './022-failures.ts';
import { companies } from './023-companies.ts';
import { threads } from './024-threads.ts';
import { projects } from './025-projects.ts';
import { billing } from './026-billing.ts';
import { retainers } from './027-retainers.ts';
import { security } from './028-security.ts';
import { replies } from './029-replies.ts';
import { calendars } from './030-calendars.ts';
import { searchIndex } from './031-search-index.ts';
import { settledRecords } from './032-settled-records.ts';
import type { Migration } from './migration.ts';

/** In the order in which they run. Add to the end, and never change one that has been released. */
export const migrations: Migration[] = [
  accounts,
  orders,
  releases,
  mail,
  enquiries,
  meetings,
  accountSettings,
  support,
  releaseHistory,
  office,
  secondFactor,
  pendingUploads,
  mailExpiry,
  search,
  attempts,
  cancellations,
  tracingMail,
  bookerOffset,
  confirming,
  addressKeys,
  ownersAndSites,
  failures,
  companies,
  threads,
  projects,
  billing,
  retainers,
  security,
  replies,
  calendars,
  searchIndex,
  settledRecords,
];
