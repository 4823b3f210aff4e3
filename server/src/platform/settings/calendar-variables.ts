import * as z from 'zod';

function isWebAddress(address: string): boolean {
  return /^https?:\/\//i.test(address) && URL.canParse(address);
}

/** The addresses are secrets, so a mistake is named by its place in the list. */
export const busyCalendarUrls = z
  .string()
  .transform((list) => list.split(/\s+/).map((address) => address.replace(/^webcals?:/i, 'https:')))
  .superRefine((addresses, context) => {
    for (const [index, address] of addresses.entries()) {
      const refuse = (message: string) =>
        context.addIssue({ code: 'custom', message: `${message} (see address ${index + 1})` });

      if (/[,;]((https?|webcals?):\/\/|$)/i.test(address)) refuse('must be separated by spaces alone');
      else if (!isWebAddress(address)) refuse('must list http, https or webcal addresses');
    }
  })
  .transform((addresses) => [...new Set(addresses)]);
