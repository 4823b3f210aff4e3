import * as z from 'zod/mini';
import { registration } from '../accounts/account-schemas.ts';
import { instant } from '../http/instant.ts';
import { emailAddress, longText, missingOrInvalid, rawText, shortText } from '../http/text-fields.ts';
import { languageCodes } from '../site/languages.ts';
import { countryCodes } from './countries.ts';
import { companyRoles } from './roles.ts';

/** Members and open invitations together. */
export const maxPeople = 50;

const role = z.enum(companyRoles, { error: missingOrInvalid });

/** Each may be empty. */
export const companyDetails = z.object({
  name: shortText(200),
  address: longText(500),
  /** Two letters, such as `DE`. */
  country: shortText(100).check(
    z.toUpperCase(),
    z.refine((code) => code === '' || countryCodes.includes(code), 'invalidCountry'),
  ),
  taxId: shortText(50),
  phone: shortText(50),
});
export type CompanyDetails = z.infer<typeof companyDetails>;

export const companyChange = z.partial(companyDetails);

const member = z.object({
  id: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  email: z.string(),
  role: z.enum(companyRoles),
});
export type Member = z.infer<typeof member>;

const openInvitation = z.object({ id: z.string(), email: z.string(), role: z.enum(companyRoles), expiresAt: instant });
export type OpenInvitation = z.infer<typeof openInvitation>;

export const company = z.object({
  id: z.string(),
  name: z.string(),
  address: z.string(),
  country: z.string(),
  taxId: z.string(),
  phone: z.string(),
  /** Oldest account first. */
  members: z.array(member),
  /** Empty for anybody but an owner or a founder. */
  invitations: z.array(openInvitation),
});
export type Company = z.infer<typeof company>;

export const memberChange = z.object({ role });
export type MemberChange = z.infer<typeof memberChange>;

/** Inviting an address again replaces its invitation. */
export const newInvitation = z.object({
  email: emailAddress(),
  role,
  /** Of the mail. By default the first owner's. An address that has an account gets its own. */
  language: z.optional(z.enum(languageCodes, 'invalid')),
});
export type NewInvitation = z.infer<typeof newInvitation>;

/** The token of the mailed link. */
export const invitationLink = z.object({ token: rawText() });

/** What the link's holder may know before joining. */
export const invitationPreview = z.object({
  /** The company's, or else its owner's. */
  companyName: z.string(),
  email: z.string(),
  role: z.enum(companyRoles),
  /** Then that account has to be logged in to join. */
  hasAccount: z.boolean(),
});
export type InvitationPreview = z.infer<typeof invitationPreview>;

/** What joining takes for an address that has no account. */
export const newMember = z.pick(registration, { firstName: true, lastName: true, password: true });

export const joining = z.extend(z.partial(newMember), {
  ...invitationLink.shape,
  language: registration.shape.language,
});
