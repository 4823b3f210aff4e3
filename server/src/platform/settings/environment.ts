import * as z from 'zod';
import { busyCalendarUrls } from './calendar-variables.ts';
import { readEnvFile } from './env-file.ts';
import { imapUrl } from './imap-variable.ts';
import { mailFrom, smtpUrl } from './mail-variables.ts';
import { parseSettings } from './parse-settings.ts';
import { checkS3IsComplete, s3Variables } from './s3-variables.ts';

const host = z.union([z.ipv4(), z.ipv6(), z.hostname()], 'must be an IP address or a host name, such as 0.0.0.0');

const port = z
  .string()
  .refine((text) => /^\d+$/.test(text) && Number(text) <= 65_535, 'must be a whole number from 0 to 65535')
  .transform(Number);

const megabytes = z
  .string()
  .regex(/^[1-9]\d{0,8}$/, 'must be a whole number of megabytes, such as 5000')
  .transform(Number);

const origin = z
  .string()
  .refine(isOrigin, 'must be an http or https address without a path, such as https://example.com')
  .transform((address) => new URL(address).origin);

const assetUrl = z
  .string()
  .transform((address) => address.replace(/\/+$/, ''))
  .refine(
    (address) =>
      /^https?:\/\/[\w.:/~-]+$/.test(address.replaceAll('{package}', 'shell')) &&
      URL.canParse(address.replaceAll('{package}', 'shell')),
    'must be an http or https address, such as https://cdn.example.com or https://{package}.example.com',
  );

const alertUrl = z
  .string()
  .refine(isWebhook, 'must be an http or https address, without a user name or password before its host');

const proxy = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6(), z.enum(['loopback', 'linklocal', 'uniquelocal'])]);

const proxies = z
  .string()
  .transform((list) => list.split(',').map((entry) => entry.trim()))
  .refine(
    (entries) => entries.every((entry) => proxy.safeParse(entry).success && !entry.endsWith('/0')),
    "must list the proxies' addresses or ranges, such as 127.0.0.1,10.0.0.0/8",
  );

const environment = z
  .object({
    HOST: host.default('127.0.0.1'),
    PORT: port.default(3000),
    PUBLIC_URL: origin.optional(),
    ASSET_URL: assetUrl.optional(),
    DATA_DIR: z.string().default('data'),
    SITE_CONFIG: z.string().optional(),
    DATABASE_URL: z
      .string()
      .regex(/^postgres(ql)?:\/\//, 'must look like postgres://user:password@host/database')
      .optional(),
    ...s3Variables,
    UPLOAD_QUOTA_MB: megabytes.default(5000),
    APP_SECRET: z.string().min(32, 'must be at least 32 characters long').optional(),
    SMTP_URL: smtpUrl.optional(),
    MAIL_FROM: mailFrom.optional(),
    IMAP_URL: imapUrl.optional(),
    BUSY_CALENDAR_URLS: busyCalendarUrls.default([]),
    ALERT_URL: alertUrl.optional(),
    RECAPTCHA_SITE_KEY: z.string().optional(),
    RECAPTCHA_SECRET_KEY: z.string().optional(),
    RECAPTCHA_ORIGIN: origin.default('https://www.google.com'),
    STRIPE_SECRET_KEY: z
      .string()
      .regex(/^(?!pk_)/, 'must be the secret key, not the publishable one')
      .optional(),
    STRIPE_WEBHOOK_SECRET: z.string().optional(),
    STRIPE_ORIGIN: origin.default('https://api.stripe.com'),
    TRUST_PROXY: proxies.default([]),
    LOG_LEVEL: z.enum(['info', 'warn', 'error', 'silent'], 'must be info, warn, error or silent').default('warn'),
  })
  .superRefine(checkS3IsComplete)
  .superRefine(setTogether('RECAPTCHA_SITE_KEY', 'RECAPTCHA_SECRET_KEY'))
  .superRefine(setTogether('STRIPE_SECRET_KEY', 'STRIPE_WEBHOOK_SECRET'));

function setTogether<Name extends string>(first: Name, second: Name) {
  return (values: Partial<Record<Name, string>>, context: Pick<z.RefinementCtx, 'addIssue'>) => {
    const [present, missing] = values[first] ? [first, second] : [second, first];
    if (!values[present] || values[missing]) return;
    context.addIssue({ code: 'custom', path: [missing], message: `must be set together with ${present}` });
  };
}

/** The variables, laid over those of the file. */
export async function readEnvironment(variables: NodeJS.Dict<string>, file: string) {
  const saved = await readEnvFile(file);
  // An empty variable counts as unset.
  const entries = Object.entries({ ...saved, ...variables }).map(([name, value]) => [name, value?.trim() || undefined]);

  // A missing variable belongs where the others are.
  const hasFile = Object.keys(saved).length > 0;
  const sourceOf = (name: string) => (name in variables || !hasFile ? 'the environment' : file);
  const unknown = Object.keys(saved).filter((name) => !(name in environment.shape));

  return {
    ...parseSettings(environment, Object.fromEntries(entries), sourceOf),
    warnings: unknown.map((name) => `${name} in ${file} is not a known setting, and is ignored.`),
  };
}

function isOrigin(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const url = new URL(address);
  return ['http:', 'https:'].includes(url.protocol) && url.href === `${url.origin}/`;
}

function isWebhook(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const { protocol, username, password } = new URL(address);
  return ['http:', 'https:'].includes(protocol) && !username && !password;
}
