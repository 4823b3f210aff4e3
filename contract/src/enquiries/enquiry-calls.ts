import * as z from 'zod/mini';
import { botCheckFields } from '../accounts/account-schemas.ts';
import { type CallDescriptions, success } from '../http/call-description.ts';
import {
  enquiryChange,
  enquiryQuery,
  enquiryReply,
  staffEnquiry,
  staffEnquiryDetail,
} from '../office/staff-enquiry-schemas.ts';
import { enquiry } from './enquiry-schemas.ts';

export const enquiryCalls = {
  'POST /api/enquiries': { body: z.extend(enquiry, botCheckFields), answer: success },

  'GET /api/staff/enquiries': { query: enquiryQuery, answer: z.array(staffEnquiry) },
  'GET /api/staff/enquiries/:id': { answer: staffEnquiryDetail },
  'PATCH /api/staff/enquiries/:id': { body: enquiryChange, answer: success },
  'DELETE /api/staff/enquiries/:id': { answer: success },
  'POST /api/staff/enquiries/:id/replies': { body: enquiryReply, answer: success },
  'GET /api/staff/enquiry-files/:id': {},
  'GET /api/staff/exports/enquiries.csv': {},
} satisfies CallDescriptions;
