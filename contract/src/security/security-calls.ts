import * as z from 'zod/mini';
import { type CallDescriptions, created, success } from '../http/call-description.ts';
import { csvFormat, pageQuery, searchQuery, seenVersion } from '../office/staff-calls.ts';
import { order } from '../orders/order-schemas.ts';
import { newOrderMessage, sentOrderMessage } from '../projects/conversation-schemas.ts';
import { seenMessage, threadMessage } from '../threads/thread-schemas.ts';
import {
  cvssQuery,
  earlierFinding,
  finding,
  findingChange,
  findingMove,
  findingWording,
  madeFinding,
  newFinding,
  scoredVector,
} from './finding-schemas.ts';
import { newRules, proposedRules, rulesVersion, testRules } from './rules-schemas.ts';
import {
  checkedLetter,
  findingsProtection,
  issuedReport,
  letterQuery,
  newRetest,
  recordedDownload,
  reportPlanChange,
  reportQuery,
  storedReportPlan,
  testOverview,
  waitingOnTest,
} from './test-schemas.ts';

const findings = { query: pageQuery, answer: z.array(finding) };
const downloads = { query: pageQuery, answer: z.array(recordedDownload) };
const messages = { query: pageQuery, answer: z.array(threadMessage) };
const newMessage = { form: newOrderMessage, answer: sentOrderMessage };
const versioned = { body: z.object(seenVersion), answer: success };

export const securityCalls = {
  'GET /api/letter': { query: letterQuery, answer: checkedLetter },

  'GET /api/tests': { answer: z.array(order) },
  'GET /api/tests/waiting': { answer: z.array(waitingOnTest) },
  'PATCH /api/company/findings-protection': { body: findingsProtection, answer: success },
  'GET /api/orders/:orderNumber/rules': { answer: testRules },
  'POST /api/orders/:orderNumber/rules': { body: newRules, answer: z.pick(rulesVersion, { version: true }) },
  'DELETE /api/rule-proposals/:id': { answer: success },
  'GET /api/orders/:orderNumber/test': { answer: testOverview },
  'GET /api/orders/:orderNumber/findings': findings,
  'GET /api/orders/:orderNumber/findings.csv': { query: csvFormat },
  'DELETE /api/orders/:orderNumber/findings': { answer: success },
  'PATCH /api/findings/:id': { body: findingMove, answer: finding },
  'GET /api/findings/:id/messages': messages,
  'POST /api/findings/:id/messages': newMessage,
  'POST /api/findings/:id/messages/seen': { body: seenMessage, answer: success },
  'GET /api/orders/:orderNumber/report.pdf': { query: reportQuery },
  'GET /api/orders/:orderNumber/letter.pdf': { query: reportQuery },
  'GET /api/orders/:orderNumber/downloads': downloads,
  'POST /api/orders/:orderNumber/retest': { body: newRetest, answer: created },

  'GET /api/staff/orders/:orderNumber/rules': { answer: testRules },
  'POST /api/staff/orders/:orderNumber/rules': { body: proposedRules, answer: created },
  'DELETE /api/staff/rule-proposals/:id': { answer: success },
  'GET /api/staff/orders/:orderNumber/test': { answer: testOverview },
  'GET /api/staff/orders/:orderNumber/findings': findings,
  'GET /api/staff/orders/:orderNumber/findings.csv': { query: csvFormat },
  'POST /api/staff/orders/:orderNumber/findings': { form: newFinding, answer: madeFinding },
  'GET /api/staff/findings': { query: searchQuery, answer: z.array(earlierFinding) },
  'GET /api/staff/findings/:id': { answer: finding },
  'GET /api/staff/findings/:id/wording': { answer: findingWording },
  'PATCH /api/staff/findings/:id': { form: findingChange, answer: finding },
  'DELETE /api/staff/findings/:id': { answer: success },
  'POST /api/staff/findings/:id/publish': { ...versioned, answer: finding },
  'DELETE /api/staff/evidence/:id': { answer: success },
  'GET /api/staff/findings/:id/messages': messages,
  'POST /api/staff/findings/:id/messages': newMessage,
  'POST /api/staff/findings/:id/messages/settle': { body: seenMessage, answer: success },
  'GET /api/staff/cvss': { query: cvssQuery, answer: scoredVector },
  'GET /api/staff/orders/:orderNumber/report': { answer: storedReportPlan },
  'PATCH /api/staff/orders/:orderNumber/report': { body: reportPlanChange, answer: success },
  'POST /api/staff/orders/:orderNumber/report': { body: reportPlanChange, answer: issuedReport },
  'GET /api/staff/orders/:orderNumber/report-preview.pdf': {},
  'GET /api/staff/orders/:orderNumber/report.pdf': { query: reportQuery },
  'GET /api/staff/orders/:orderNumber/letter.pdf': { query: reportQuery },
  'POST /api/staff/orders/:orderNumber/letter/withdraw': versioned,
  'GET /api/staff/orders/:orderNumber/downloads': downloads,
  'POST /api/staff/orders/:orderNumber/retest/grant': { answer: success },
  'POST /api/staff/orders/:orderNumber/retest/finish': { answer: success },
} satisfies CallDescriptions;
