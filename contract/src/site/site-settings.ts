import type { Prices } from '../orders/catalogue.ts';
import type { Colours } from './colours.ts';
import type { Language } from './languages.ts';

type BotCheckSettings = { provider: 'altcha' } | { provider: 'recaptcha'; siteKey: string; origin: string };

export type AnalyticsSettings =
  { provider: 'plausible'; scriptUrl: string; domain?: string } | { provider: 'google'; measurementId: string };

/** The server makes these from the agency's name and logo. */
export const brandImages = {
  icon: '/brand/icon.png',
  /** For structured data and mail. Square, or four times as wide as high for a wordmark. */
  logo: '/brand/logo.png',
  sharing: '/brand/sharing.png',
};

export const sharingImageSize = { width: 1200, height: 630 };

/** The settings that every page carries. Nothing secret belongs here. */
export interface SiteSettings {
  name: string;
  /** The public address, without a trailing slash. */
  url: string;
  /** Another origin for `/_mf/`, in which `{package}` stands for a package's name. */
  assetUrl?: string;
  email: string;
  phone: string;
  /** The postal address; it may span lines. */
  address?: string;
  logo?: { url: string; width: number; height: number };
  /** Absent while the agency keeps the default ones. */
  colours?: Colours;
  /** Their names. Until they are set, the founders appear by role. */
  founders: { frontEnd?: string; backEnd?: string };
  /** The agency's IANA time zone. */
  timeZone: string;
  prices: Prices;
  schedulerUrl?: string;
  analytics?: AnalyticsSettings;
  /** For the privacy policy, which then names it. */
  usesStripe?: true;
  botCheck: BotCheckSettings;
  /** Those that the server and every package of the release have. */
  languages: Language[];
}

/** A wide logo is taken to spell the name already. */
export function isWordmark({ width, height }: { width: number; height: number }): boolean {
  return width >= 2 * height;
}
