import * as z from 'zod/mini';
import { shortText } from '../http/text-fields.ts';
import { languageCodes } from '../site/languages.ts';

export const officePageSize = 50;

/** `before` is the `id` of the last row on the previous page, or in the inbox its `cursor`. */
export const pageQuery = z.object({
  limit: z.optional(z.coerce.number('invalid').check(z.int('invalid'), z.gte(1, 'invalid'), z.lte(1000, 'invalid'))),
  before: z.optional(shortText(200)),
});

/** A kind of row that came with a later API level is listed only for callers who name that level. */
export const levelledPageQuery = z.extend(pageQuery, {
  apiLevel: z.optional(z.coerce.number('invalid').check(z.int32('invalid'))),
  /** Of the rows that the server words. By default the founder's. */
  language: z.optional(z.enum(languageCodes, 'invalid')),
});

/** Each word of `search` must occur somewhere in the row, in any letter case. */
export const searchQuery = z.extend(pageQuery, { search: z.optional(shortText(200)) });

/**
 * The version of the record that the founder saw. With an older one the change is refused with 409 `editConflict`.
 * Without one it always applies. A multipart form and a query send it as text.
 */
export const seenVersion = {
  version: z.optional(z.coerce.number('invalid').check(z.int32('invalid'), z.gte(0, 'invalid'))),
};

/** Whose record it is: a member of the company that it belongs to. `email` is empty once the account is closed. */
export const clientReference = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  isDisabled: z.boolean(),
  companyId: z.string(),
  /** May be empty. */
  companyName: z.string(),
});
export type ClientReference = z.infer<typeof clientReference>;

export const exportedLists = ['orders', 'clients', 'enquiries'] as const;
export type ExportedList = (typeof exportedLists)[number];

/** Excel splits at semicolons wherever the decimal mark is a comma, so `semicolon` writes amounts with one too. */
export const csvSeparators = ['comma', 'semicolon'] as const;

export const csvFormat = z.object({
  separator: z.optional(z.enum(csvSeparators, 'invalid')),
  language: z.optional(z.enum(languageCodes, 'invalid')),
});
