import { apiLevel } from '../../../../contract/src/http/api.ts';
import { fillDemo } from '../../../../server/src/operations/demo/demo.ts';
import { fixtureAgency } from './agency.ts';
import { addCorrespondence } from './correspondence.ts';
import { addInvoices, addOverdueInvoices } from './invoices.ts';
import { addMeetings } from './meetings.ts';
import { addExpiringOffer, addOffers } from './offers.ts';
import { addAccounts, addCompany } from './people.ts';
import { addEarlierWebsite, addProjects, keepOrders } from './projects.ts';
import { addEarlierMonths, addHours } from './retainers.ts';
import { addTests } from './security.ts';
import { addOperations, publish } from './site.ts';

/** 129 days pass below, and the last is a Monday, on which meetings can be booked for a week later. */
export const firstMoment = '2026-08-07T14:00:00.000Z';

/** The demo's records, and a company with every other kind. Gives the people, each with the calls to record. */
export async function fillEveryTable(portal, folder) {
  await fillDemo(portal.dependencies);
  await publish(portal, folder);
  const agency = fixtureAgency(portal);
  await agency.office.logIn();
  const company = await addCompany(agency);

  // Days pass in these.
  await addExpiringOffer(agency, company);
  await addEarlierWebsite(agency, company);
  await addOverdueInvoices(agency, company);
  const retainer = await addEarlierMonths(agency, company);

  // All of this happens on the last day, so that none of it has expired.
  const runningOrder = await addProjects(agency, company);
  await addOffers(agency, company, runningOrder);
  await addInvoices(agency, company);
  await addHours(agency, company, retainer);
  await addTests(agency, company);
  await addCorrespondence(agency, company, runningOrder);
  await addMeetings(agency, company);

  // From here on, mail stays unsent.
  await agency.mailSender.stop(0);
  await addAccounts(agency, company);
  await addOperations(agency, company);

  await keepOrders(agency, company);
  agency.office.keep('audit', `audit?apiLevel=${apiLevel}&limit=500`);
  // An authenticator's code is good once.
  agency.passTime(60_000);
  return agency.people.filter(({ paths }) => paths.length > 0);
}
