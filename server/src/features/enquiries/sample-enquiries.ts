import type { Database } from '../../platform/database/open-database.ts';
import type { Demo } from '../../platform/feature.ts';
import type { ReceivedEnquiry } from './enquiry-mails.ts';
import { answerEnquiry, changeEnquiry } from './handle-enquiry.ts';
import { receiveEnquiry } from './receive-enquiry.ts';

const unstated = { phone: '', company: '', language: 'en' } as const;

const enquiries = {
  closed: {
    ...unstated,
    firstName: 'Pat',
    lastName: 'Placeholder',
    email: 'pat@example.com',
    serviceType: 'other',
    message: 'Do you also design printed brochures?',
  },
  answered: {
    ...unstated,
    firstName: 'Alex',
    lastName: 'Example',
    email: 'alex@example.com',
    serviceType: 'security',
    budget: 'under-5k',
    message: 'A customer asks us for a penetration test of our web application. How long does one take?',
  },
  open: {
    ...unstated,
    firstName: 'Sam',
    lastName: 'Sample',
    email: 'sam@example.com',
    phone: '+1 555 010 0142',
    company: 'Sample Cycles',
    serviceType: 'website',
    budget: '5k-15k',
    message: 'We repair bicycles, and would like customers to book a repair online. Could that be live by spring?',
  },
} satisfies Record<string, ReceivedEnquiry>;

const answer = 'Usually about two weeks, with the report. Shall we go through the scope in a short call?';

/** One in each state. */
export async function storeSampleEnquiries(transaction: Database, { hoursAgo }: Demo) {
  const closed = await receiveEnquiry(transaction, enquiries.closed, hoursAgo(17));
  await changeEnquiry(transaction, closed.id, { status: 'closed' }, hoursAgo(16));

  const answered = await receiveEnquiry(transaction, enquiries.answered, hoursAgo(12));
  await answerEnquiry(transaction, answered.id, { message: answer }, hoursAgo(10));

  await receiveEnquiry(transaction, enquiries.open, hoursAgo(4));
}
