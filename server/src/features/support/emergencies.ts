import { defaultLanguage, emergencyHours, type NewSupportRequest, type SupportRequest } from '@brace/contract';
import { queueAlert } from '../../platform/alerts/alerts.ts';
import type { Database } from '../../platform/database/open-database.ts';
import { fieldRefusal, invalidFields } from '../../platform/http/api-error.ts';
import { publicSiteSettings, type Settings } from '../../platform/settings/settings.ts';
import type { SiteConfig } from '../../platform/settings/site-config.ts';
import { dayMs, hourMs, instantAfter } from '../../platform/time/clock.ts';
import { hasSiteWithUs, toCents } from '../orders/index.ts';
import { isUrgent } from './support-hours.ts';
import { wordsIn } from './words.ts';

/** Anybody can register and place an order, so that alone must not let them wake a founder. */
export async function emergencyOfferCents(database: Database, companyId: string, { prices }: SiteConfig) {
  return (await hasSiteWithUs(database, companyId)) ? toCents(prices.emergency) : null;
}

/** The hourly price of a new request, which is null unless it is an emergency. */
export async function agreedPrice(
  database: Database,
  companyId: string,
  { isEmergency, hourlyCents }: Pick<NewSupportRequest, 'isEmergency' | 'hourlyCents'>,
  site: SiteConfig,
): Promise<number | null> {
  if (!isEmergency) return null;

  const offered = await emergencyOfferCents(database, companyId, site);
  if (offered === null) throw invalidFields({ isEmergency: 'projectNotSupported' });
  if (hourlyCents !== undefined && hourlyCents !== offered) throw fieldRefusal('hourlyCents', 'priceChanged', 409);
  return offered;
}

/** What a client writes long after the end is a new matter, for which they have agreed to no price. */
export async function endIfLongClosed(transaction: Database, request: SupportRequest, now: Date) {
  const { id, isEmergency, status, category, priority, updatedAt } = request;
  if (!isEmergency || status !== 'closed' || updatedAt > instantAfter(now, -dayMs)) return request;

  await transaction
    .updateTable('supportRequests')
    .set({ emergencyCents: null, isUrgent: isUrgent({ category, priority }) ? 1 : 0 })
    .where('id', '=', id)
    .execute();
  return { ...request, isEmergency: false };
}

/** It goes to an outside service, so it has nothing that the client wrote, not even their name. */
export async function alertFounders(transaction: Database, settings: Settings, { id }: SupportRequest, now: Date) {
  const { name: agency, timeZone } = settings.site;
  const due = new Date(now.getTime() + emergencyHours * hourMs).toLocaleString(defaultLanguage, {
    timeZone,
    weekday: 'long',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  });

  const text = wordsIn(defaultLanguage)('support.emergency.alert', { agency, due });
  const link = `${publicSiteSettings(settings).url}/office/support?request=${id}`;
  await queueAlert(transaction, settings, `${text}\n${link}`, now);
}
