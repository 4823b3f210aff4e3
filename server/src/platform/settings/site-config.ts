import { dirname, resolve } from 'node:path';
import { isTimeZone, tiers } from '@brace/contract';
import * as z from 'zod';
import builtIn from '../../../../site.config.json' with { type: 'json' };
import { coloursSetting } from './colours.ts';
import { loadOwnLogo, type OwnLogo } from './own-logo.ts';
import { parseSettings } from './parse-settings.ts';
import { readTextFile } from './read-text-file.ts';
import { redirectsSetting } from './redirects.ts';
import { workingHoursSetting } from './working-hours.ts';

const text = z.string('must be text in quotes').trim().min(1, 'must not be empty');

const price = z
  .number('must be a number of dollars, without quotes, such as 2500')
  .min(0, 'must not be negative')
  .max(10_000_000, 'must be at most 10000000')
  .refine((dollars) => Number(dollars.toFixed(2)) === dollars, 'must have at most two decimals');

const email = text.pipe(z.email({ pattern: z.regexes.unicodeEmail, error: 'must be an e-mail address' }));
const webAddress = z.url({ protocol: /^https?$/, error: 'must be an http or https address' });

const analytics = z.discriminatedUnion(
  'provider',
  [
    z.strictObject({ provider: z.literal('plausible'), scriptUrl: webAddress, domain: text.optional() }),
    z.strictObject({ provider: z.literal('google'), measurementId: text.regex(/^G-\w+$/, 'must look like G-ABC123') }),
  ],
  'must have the provider "plausible" or "google"',
);

const siteConfig = z.strictObject({
  name: text,
  logo: text.optional(),
  colours: coloursSetting.optional(),
  email,
  phone: text,
  address: text.optional(),
  founders: z.strictObject({ frontEnd: text.optional(), backEnd: text.optional() }).default({}),
  notifyEmails: z.array(email, 'must be a list of e-mail addresses').default([]),
  timeZone: text.refine(isTimeZone, 'must be an IANA time zone, such as America/New_York'),
  holidays: z
    .array(z.iso.date('must be a day that exists, written as "2027-01-01"'), 'must be a list, such as ["2027-01-01"]')
    .default([]),
  workingHours: workingHoursSetting,
  prices: z.record(z.enum(tiers), price),
  schedulerUrl: webAddress.optional(),
  meetingUrl: webAddress.optional(),
  paymentInstructions: text.optional(),
  taxId: text.optional(),
  firstInvoiceNumber: z
    .int('must be a whole number, without quotes, such as 1001')
    .min(1, 'must be at least 1')
    .max(900_000_000, 'must be at most 900000000')
    .default(1001),
  analytics: analytics.optional(),
  redirects: redirectsSetting.default([]),
});
export type SiteConfig = Omit<z.output<typeof siteConfig>, 'logo'> & { logo?: OwnLogo };

const overrides = z.looseObject(
  { prices: z.looseObject({}, 'must be an object, such as { "basic": 2500 }').optional() },
  'must hold a JSON object',
);

/** Lays the user's file over the built-in settings. Only a file that was asked for by name has to exist. */
export async function loadSiteConfig(folder: string, namedFile?: string): Promise<SiteConfig> {
  const file = resolve(folder, namedFile ?? 'site.config.json');
  const content = await readTextFile(file);
  if (content === undefined && namedFile) throw new Error(`SITE_CONFIG names ${file}, which does not exist`);

  const own = parseSettings(overrides, parseJson(content ?? '{}', file), () => file);
  const merged = { ...builtIn, ...own, prices: { ...builtIn.prices, ...own.prices } };
  const config = parseSettings(siteConfig, merged, () => file);
  return { ...config, logo: config.logo ? await loadOwnLogo(resolve(dirname(file), config.logo)) : undefined };
}

/** The keys that still hold an address or a number reserved for examples. */
export function placeholderContacts({ email, phone }: SiteConfig): string[] {
  const keys = [];
  if (/[@.]example\.(com|org|net)$/i.test(email)) keys.push('email');
  if (/555\d{0,3}01\d\d$/.test(phone.replace(/\D/g, ''))) keys.push('phone');
  return keys;
}

function parseJson(content: string, file: string): unknown {
  try {
    return JSON.parse(content);
  } catch (cause) {
    const position = /at position (\d+)/.exec(String(cause))?.[1];
    const place = position ? ` in line ${content.slice(0, Number(position)).split('\n').length}` : '';
    throw new Error(`${file} is not valid JSON${place}`, { cause });
  }
}
