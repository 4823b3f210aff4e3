import { resolve } from 'node:path';
import { languageCodes, type SiteSettings } from '@brace/contract';
import { contrastWarnings } from './colours.ts';
import { readEnvironment } from './environment.ts';
import type { ImapSettings } from './imap-variable.ts';
import { refuseContradictions, refuseLoops } from './redirects.ts';
import { loadSiteConfig, type SiteConfig } from './site-config.ts';

export interface S3Settings {
  url: string;
  accessKey: string;
  secretKey: string;
  region?: string;
}

export interface StripeSettings {
  secretKey: string;
  webhookSecret: string;
  origin: string;
}

export interface Mailbox {
  name: string;
  address: string;
}

export interface Settings {
  host: string;
  port: number;
  /** An origin, without a trailing slash. */
  publicUrl?: string;
  /** Turns on the cookies and headers that would break plain http. */
  isHttps: boolean;
  assetUrl?: string;
  dataDir: string;
  databaseUrl?: string;
  s3?: S3Settings;
  /** For each company that has an order which was started. */
  uploadQuotaMb: number;
  appSecret?: string;
  smtpUrl?: string;
  mailFrom: Mailbox;
  /** The mailbox whose replies are read. */
  imap?: ImapSettings;
  /** They are secrets. */
  busyCalendarUrls: string[];
  /** It may hold a secret. */
  alertUrl?: string;
  recaptcha?: { siteKey: string; secretKey: string; origin: string };
  stripe?: StripeSettings;
  trustedProxies: string[];
  logLevel: 'info' | 'warn' | 'error' | 'silent';
  site: SiteConfig;
  /** Likely mistakes that need not stop the start. */
  warnings: string[];
}

/** Reads the variables, then `.env` and the site config in the folder. A variable wins over `.env`. */
export async function loadSettings(variables = process.env, folder = process.cwd()): Promise<Settings> {
  const environment = await readEnvironment(variables, resolve(folder, '.env'));
  const { RECAPTCHA_SITE_KEY: siteKey, RECAPTCHA_SECRET_KEY: secretKey, RECAPTCHA_ORIGIN: origin } = environment;
  const { S3_URL, S3_ACCESS_KEY, S3_SECRET_KEY, S3_REGION } = environment;
  const { STRIPE_SECRET_KEY, STRIPE_WEBHOOK_SECRET, STRIPE_ORIGIN } = environment;
  const site = await loadSiteConfig(folder, environment.SITE_CONFIG);
  refuseContradictions(site.redirects);
  refuseLoops(site.redirects, environment.PUBLIC_URL ?? `http://localhost:${environment.PORT}`);

  return {
    host: environment.HOST,
    port: environment.PORT,
    publicUrl: environment.PUBLIC_URL,
    isHttps: environment.PUBLIC_URL?.startsWith('https:') ?? false,
    assetUrl: environment.ASSET_URL,
    dataDir: resolve(folder, environment.DATA_DIR),
    databaseUrl: environment.DATABASE_URL,
    s3:
      S3_URL && S3_ACCESS_KEY && S3_SECRET_KEY
        ? { url: S3_URL, accessKey: S3_ACCESS_KEY, secretKey: S3_SECRET_KEY, region: S3_REGION }
        : undefined,
    uploadQuotaMb: environment.UPLOAD_QUOTA_MB,
    appSecret: environment.APP_SECRET,
    smtpUrl: environment.SMTP_URL,
    mailFrom: { name: environment.MAIL_FROM?.name || site.name, address: environment.MAIL_FROM?.address ?? site.email },
    imap: environment.IMAP_URL,
    busyCalendarUrls: environment.BUSY_CALENDAR_URLS,
    alertUrl: environment.ALERT_URL,
    recaptcha: siteKey && secretKey ? { siteKey, secretKey, origin } : undefined,
    stripe:
      STRIPE_SECRET_KEY && STRIPE_WEBHOOK_SECRET
        ? { secretKey: STRIPE_SECRET_KEY, webhookSecret: STRIPE_WEBHOOK_SECRET, origin: STRIPE_ORIGIN }
        : undefined,
    trustedProxies: environment.TRUST_PROXY,
    logLevel: environment.LOG_LEVEL,
    site,
    warnings: [...environment.warnings, ...(site.colours ? contrastWarnings(site.colours) : [])],
  };
}

/** What every page may know. */
export function publicSiteSettings(settings: Settings): SiteSettings {
  const { name, email, phone, address, logo, founders, timeZone, prices, schedulerUrl, analytics } = settings.site;
  const { publicUrl, port, recaptcha } = settings;

  return {
    name,
    url: publicUrl ?? `http://localhost:${port}`,
    assetUrl: settings.assetUrl,
    email,
    phone,
    address,
    logo: logo && { url: logo.url, width: logo.width, height: logo.height },
    colours: settings.site.colours,
    founders,
    timeZone,
    prices,
    schedulerUrl,
    analytics,
    usesStripe: settings.stripe && true,
    botCheck: recaptcha
      ? { provider: 'recaptcha', siteKey: recaptcha.siteKey, origin: recaptcha.origin }
      : { provider: 'altcha' },
    languages: [...languageCodes],
  };
}
