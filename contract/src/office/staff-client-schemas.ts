import * as z from 'zod/mini';
import { registration, user } from '../accounts/account-schemas.ts';
import { instant } from '../http/instant.ts';
import { emailAddress, longText, missingOrInvalid, orEmpty, required, shortText } from '../http/text-fields.ts';
import { descriptionMaxLength, projectMaxLength } from '../orders/order-rules.ts';
import { languageCodes } from '../site/languages.ts';
import { seenVersion } from './staff-calls.ts';

/** `invited` has not chosen a password yet. */
const clientStatuses = ['active', 'invited', 'disabled', 'closed'] as const;

export const staffClient = z.extend(z.omit(user, { role: true, orders: true }), {
  status: z.enum(clientStatuses),
  createdAt: instant,
  version: z.int(),
});
export type StaffClient = z.infer<typeof staffClient>;

/** Their company's orders, requests, meetings and audit entries come from those lists, with `clientId`. */
export const staffClientDetail = z.extend(staffClient, user.shape.orders.shape);
export type StaffClientDetail = z.infer<typeof staffClientDetail>;

export const clientInvitation = z.extend(z.pick(registration, { firstName: true, lastName: true, email: true }), {
  language: z.enum(languageCodes, { error: missingOrInvalid }),
});
export type ClientInvitation = z.infer<typeof clientInvitation>;

export const clientChange = z.object({
  email: z.optional(emailAddress()),
  isDisabled: z.optional(z.boolean('invalid')),
  ...seenVersion,
});
export type ClientChange = z.infer<typeof clientChange>;

/** A site that the agency built before the portal existed. */
export const earlierSite = z.object({
  title: shortText(projectMaxLength).check(required),
  description: orEmpty(longText(descriptionMaxLength)),
});
export type EarlierSite = z.infer<typeof earlierSite>;
