import * as z from 'zod/mini';
import { companyRoles } from '../companies/roles.ts';
import { accountAddress, codeText, emailAddress, rawText, required, shortText, storable } from '../http/text-fields.ts';
import { languageCodes } from '../site/languages.ts';
import { meetsPasswordRules, type PasswordRules, passwordMaxLength, passwordRules } from './password-rules.ts';

const password = rawText().check(
  required,
  z.refine((value) => [...value].length <= passwordMaxLength, 'passwordTooLong'),
  storable,
);

export function passwordMeeting(rules: PasswordRules) {
  return password.check(
    z.refine(rules.length, 'passwordTooShort'),
    z.refine((value) => meetsPasswordRules(value, rules), 'passwordTooWeak'),
  );
}

const username = shortText(200).check(required, z.regex(/^[\p{L}\p{M}\p{N}._-]{3,40}$/u, 'invalidUsername'));

/** The server adds this to the body of each call that the bot check guards. */
export const botCheckFields = { recaptchaToken: rawText().check(required, z.maxLength(8192, 'tooLong')) };

export const registration = z.object({
  firstName: shortText(100).check(required),
  lastName: shortText(100).check(required),
  username,
  email: emailAddress(),
  password: passwordMeeting(passwordRules),
  language: z.optional(shortText(35)),
});
export type Registration = z.infer<typeof registration>;

/** Six digits from an authenticator app, or a recovery code. */
export const secondFactorCode = codeText().check(z.maxLength(100, 'tooLong'), storable);

export const credentials = z.object({
  email: accountAddress(),
  password,
  rememberMe: z.optional(z.boolean('invalid')),
  totp: z.optional(secondFactorCode),
});
export type Credentials = z.infer<typeof credentials>;

export const user = z.object({
  id: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  username: z.string(),
  email: z.string(),
  isEmailConfirmed: z.boolean(),
  /** In a company with other members, a new address counts only once it is confirmed. */
  pendingEmail: z.nullable(z.string()),
  role: z.enum(['client', 'staff']),
  /** `name` may be empty. */
  company: z.object({ id: z.string(), name: z.string(), role: z.enum(companyRoles) }),
  language: z.enum(languageCodes),
  /** The company's. All are 0 for a role that sees no orders. */
  orders: z.object({
    statistics: z.object({ activeOrders: z.int(), completedOrders: z.int(), totalSpent: z.number() }),
  }),
});
export type User = z.infer<typeof user>;
